//! The sound device. It lives on a thread of its own that nothing waits for, because opening or
//! closing a device can hang when a sound server is gone.

use snake_app::sound::{Ambience, Cue, Effect};
use std::sync::mpsc::{SyncSender, sync_channel};

pub struct Speaker {
    cues: SyncSender<Cue>,
    sent: Ambience,
}

impl Speaker {
    pub fn open() -> Self {
        let (cues, _inbox) = sync_channel(32);
        #[cfg(feature = "sound")]
        std::thread::spawn(move || match device::start(_inbox) {
            Ok(_playing) => loop {
                std::thread::park();
            },
            Err(_) => crate::terminal::report("there is no sound device, so the game is silent"),
        });
        Self { cues, sent: Ambience::default() }
    }

    /// Never blocks. Effects that a stalled device does not take are dropped.
    pub fn play(&mut self, ambience: Ambience, effects: Vec<Effect>) {
        if ambience != self.sent {
            let result = self.cues.try_send(Cue::Ambience(ambience));
            if result.is_ok() {
                self.sent = ambience;
            }
        }
        for effect in effects {
            let _ = self.cues.try_send(Cue::Effect(effect));
        }
    }
}

#[cfg(feature = "sound")]
mod device {
    use maudio::{
        MaResult,
        backend::Backend,
        context::ContextBuilder,
        device::{
            Device,
            device_builder::{DeviceBuilder, DeviceBuilderOps},
        },
    };
    use snake_app::sound::{Cue, Mixer, SAMPLE_RATE};
    use std::{fs, sync::mpsc::Receiver};

    pub fn start(cues: Receiver<Cue>) -> MaResult<Device<f32>> {
        let mut context = ContextBuilder::new();
        if cfg!(target_os = "linux") {
            let mut backends = vec![Backend::PulseAudio];
            if has_sound_card() {
                backends.push(Backend::Alsa);
            }
            context.preferred_backends(backends);
        }
        let context = context.build()?;
        let mut mixer = Mixer::new(cues);
        let mut device = DeviceBuilder::playback()
            .f32()
            .context(&context)
            .playback_channels(1)
            // PulseAudio buffers about one period, and less than this drops out on a busy machine.
            .period_size_millis(60)
            .sample_rate(SAMPLE_RATE.try_into()?)
            .with_callback(move |_, out| mixer.fill(out))?;
        device.device_start()?;
        Ok(device)
    }

    /// Asked for a card that is not there, or not ours to use, ALSA prints a page of errors.
    fn has_sound_card() -> bool {
        let Ok(devices) = fs::read_dir("/dev/snd") else { return false };
        devices.flatten().any(|entry| {
            entry.file_name().to_string_lossy().starts_with("controlC")
                && fs::File::open(entry.path()).is_ok()
        })
    }
}
