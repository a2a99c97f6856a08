use crate::driver::{Driver, corridor};
use snake_app::sound::{Ambience, Cue, Effect, Mixer, SAMPLE_RATE, Track};
use snake_core::{Direction::Right, FoodKind, Mode};

fn listen(seconds: usize, track: Option<Track>, gain: f32, effects: &[Effect]) -> Vec<f32> {
    let (cues, inbox) = std::sync::mpsc::channel();
    cues.send(Cue::Ambience(Ambience { track, music_gain: gain, effects_gain: gain })).unwrap();
    for &effect in effects {
        cues.send(Cue::Effect(effect)).unwrap();
    }
    let mut samples = vec![0.0; seconds * SAMPLE_RATE as usize];
    Mixer::new(inbox).fill(&mut samples);
    samples
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

#[test]
fn each_screen_has_its_track_and_mute_and_volume_set_the_gain() {
    let mut driver = Driver::new();
    let title = driver.app.ambience();
    assert!(title.track == Some(Track::Hiss) && title.music_gain > 0.0);
    assert_eq!(driver.click("Start").turn(Right).app.ambience().track, Some(Track::Music));
    assert_eq!(
        driver.type_in("m").app.ambience(),
        Ambience { track: Some(Track::Music), ..Ambience::default() }
    );
    assert_eq!(driver.type_in("mp").app.ambience(), Ambience { track: None, ..title });
    let louder = driver.click("Settings").click("Music").app.ambience();
    assert!(louder.music_gain > title.music_gain && louder.effects_gain == title.effects_gain);
    assert!(driver.click("Effects").app.ambience().effects_gain > title.effects_gain);
    assert_eq!(driver.app.take_effects(), [Effect::Eat]);
}

#[test]
fn music_and_effects_each_follow_their_own_gain() {
    let mix = |music_gain, effects_gain| {
        let (cues, inbox) = std::sync::mpsc::channel();
        cues.send(Cue::Ambience(Ambience { track: Some(Track::Music), music_gain, effects_gain }))
            .unwrap();
        cues.send(Cue::Effect(Effect::Win)).unwrap();
        let mut samples = vec![0.0; SAMPLE_RATE as usize];
        Mixer::new(inbox).fill(&mut samples);
        samples
    };
    assert!(mix(1.0, 0.0) == listen(1, Some(Track::Music), 1.0, &[]));
    assert!(mix(0.0, 1.0) == listen(1, None, 1.0, &[Effect::Win]));
}

#[test]
fn events_cue_their_effects_and_the_title_game_is_silent() {
    use Effect::*;
    let with_bonus = corridor().setup.food_kinds([FoodKind::new().keep(0); 2]).food((5, 0), 1);
    let cases = [
        (with_bonus, vec![Eat, Eat, Eat, Bonus, GameOver]),
        (
            corridor().setup.food_kinds([FoodKind::new().keep(0).shrink(2)]),
            vec![Hurt, Hurt, Hurt, GameOver],
        ),
        (corridor().setup.goal(1), vec![Eat, Win]),
    ];
    for (setup, effects) in cases {
        let mut driver = Driver::playing(Mode::new("test", setup), 1);
        assert_eq!(driver.turn(Right).play_out().app.take_effects(), effects);
    }
    let mut title = Driver::new();
    assert!(title.wait(10_000).game().first_snake().score() > 0);
    assert_eq!(title.app.take_effects(), []);
}

#[test]
fn an_effect_is_mixed_over_the_music() {
    let music = listen(1, Some(Track::Music), 1.0, &[]);
    for effect in [Effect::Eat, Effect::Bonus, Effect::Hurt, Effect::GameOver, Effect::Win] {
        let alone = listen(1, None, 1.0, &[effect]);
        let both = listen(1, Some(Track::Music), 1.0, &[effect]);
        // After the gain has risen, and with the limiter undone.
        let rest =
            (2000..both.len()).map(|i| both[i].atanh() - alone[i].atanh() - music[i].atanh());
        assert!(peak(&alone) > 0.2 && peak(&Vec::from_iter(rest)) < 1e-4, "{effect:?}");
    }
}

#[test]
fn tracks_loop_and_no_gain_is_silence() {
    for (track, length) in [(Track::Hiss, 7), (Track::Music, 32)] {
        let samples = listen(length + 2, Some(track), 1.0, &[]);
        let second = |n: usize| &samples[n * SAMPLE_RATE as usize..][..SAMPLE_RATE as usize];
        assert!(peak(second(1)) > 0.05 && second(1) == second(length + 1), "{track:?}");
    }
    assert_eq!(peak(&listen(1, Some(Track::Music), 0.0, &[Effect::Win])), 0.0);
}
