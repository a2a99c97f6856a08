//! What steering is the same in a game at this screen and in one online.

use crate::{
    profile::SteeringStyle,
    ui::{Area, Command, Control, GAP, PadKey, Page, WidgetKind},
};
use snake_core::Direction::{self, Down, Left, Right, Up};

/// What a direction key does. `None` is straight on.
pub fn meaning_of(direction: Direction, style: SteeringStyle) -> Option<PadKey> {
    match (style, direction) {
        (SteeringStyle::LeftAndRight, Left) => Some(PadKey::TurnLeft),
        (SteeringStyle::LeftAndRight, Right) => Some(PadKey::TurnRight),
        (SteeringStyle::LeftAndRight, Up | Down) => None,
        _ => Some(PadKey::Go(direction)),
    }
}

/// What a tap on one side of the screen does, where taps steer.
pub fn meaning_of_tap(is_on_left: bool) -> PadKey {
    if is_on_left { PadKey::TurnLeft } else { PadKey::TurnRight }
}

/// The way on the board that a key sends a snake, so that it goes as it looks on the screen.
pub fn way_on_board(key: PadKey, heading: Direction, is_board_turned: bool) -> Direction {
    match key {
        PadKey::Go(on_screen) if is_board_turned => on_screen.turned_left(),
        PadKey::Go(on_screen) => on_screen,
        PadKey::TurnLeft => heading.turned_left(),
        PadKey::TurnRight => heading.turned_right(),
    }
}

/// Left and Right are as high as the whole pad, with Up over Down between them.
pub fn show_pad<A>(page: &mut Page<A>, pad: Area, style: SteeringStyle, action: fn(PadKey) -> A) {
    let mut place = |area, key| {
        let command = Command::Steer(action(key));
        page.place(area, Control { kind: WidgetKind::Pad(key), command });
    };
    if style == SteeringStyle::LeftAndRight {
        place(pad.column(0, 2, GAP), PadKey::TurnLeft);
        place(pad.column(1, 2, GAP), PadKey::TurnRight);
        return;
    }
    let upper_middle = Area { h: (pad.h - GAP) / 2.0, ..pad.column(1, 3, GAP) };
    place(pad.column(0, 3, GAP), PadKey::Go(Left));
    place(upper_middle, PadKey::Go(Up));
    place(upper_middle.row(1, GAP), PadKey::Go(Down));
    place(pad.column(2, 3, GAP), PadKey::Go(Right));
}
