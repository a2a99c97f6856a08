#![no_main]

use snake_env::{Batch, Output};

const MOST_STEPS: usize = 32;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let from_json = serde_json::from_slice::<Batch>(bytes).ok();
    let batch = from_json.or_else(|| Batch::from_postcard(bytes).ok());
    snake_fuzz::count(batch.is_some());
    let Some(mut batch) = batch else { return };

    let agents = batch.games().len() * batch.task().agent_count();
    let [rows, columns] = batch.task().bytes_shape();
    let mut windows = vec![0; agents * rows * columns];
    for byte in bytes.iter().take(MOST_STEPS) {
        // Every task has at least three actions.
        let actions = vec![byte % 3; agents];
        let mut out = Output::default();
        out.bytes = &mut windows;
        // An autoreset may find no seed whose random starts fit.
        let _ = batch.step(&actions, out);
    }
    batch.replay(0);
    let stored = postcard::to_allocvec(&batch).unwrap();
    postcard::from_bytes::<Batch>(&stored).unwrap();
});
