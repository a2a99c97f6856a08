#![no_main]

use snake_env::{Batch, Output};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let batch = serde_json::from_slice::<Batch>(bytes).ok().or(postcard::from_bytes(bytes).ok());
    snake_fuzz::count(batch.is_some());
    let Some(mut batch) = batch else { return };
    let agents = batch.games().len() * batch.task().agent_count();
    let mut windows = vec![0; agents * batch.task().bytes_shape().iter().product::<usize>()];
    for byte in bytes.iter().take(32) {
        let mut out = Output::default();
        out.bytes = &mut windows;
        // Random starts may not fit at an autoreset.
        _ = batch.step(&vec![byte % 3; agents], out);
    }
    batch.replay(0);
    postcard::from_bytes::<Batch>(&postcard::to_allocvec(&batch).unwrap()).unwrap();
});
