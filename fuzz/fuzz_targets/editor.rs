#![no_main]

use snake_app::editor::{Review, Sketch};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let sketch = Sketch::read(bytes);
    if let Ok(sketch) = &sketch {
        Review::of(sketch).warning();
        let text = sketch.to_string();
        assert_eq!(Sketch::read(text.as_bytes()).unwrap().to_string(), text);
    }
    snake_fuzz::count(sketch.is_ok());
});
