//! Where the result lies. It never hides the crash.

use super::{Action, PlayScreen};
use crate::{
    screens::parts::board_layout::BoardLayout,
    services::Services,
    ui::{Area, Dialog, GAP, Page, WidgetKind, Window},
};

/// The panel's width on a sideways phone, where it stands at one side.
const SIDE_PANEL_WIDTH: f32 = 380.0;
/// On a phone, three buttons share a row.
const NARROW_BUTTON_WIDTH: f32 = 96.0;

impl PlayScreen {
    /// The board stays as it was if the panel has a place that is clear of the crash. Otherwise it
    /// shrinks into what the panel leaves.
    pub(super) fn show_ending(
        &self,
        page: &mut Page<Action>,
        mut layout: BoardLayout,
        services: &Services,
    ) {
        let window = page.window;
        let mut dialog = self.ending(window, services);
        if window.is_narrow() || window.is_short() {
            dialog.least_button_width = NARROW_BUTTON_WIDTH;
        }
        let places = places(&dialog, window, self.is_action_low(&layout, services));
        let crashes = self.areas_to_show(&layout, services);
        let is_clear = |panel: &Area| crashes.iter().all(|crash| !crash.overlaps(*panel));
        if let Some(panel) = places.iter().copied().find(is_clear) {
            page.show(layout.board, WidgetKind::Board);
            // The panel says all that the bar does, and a half-hidden bar would be a clutter.
            if !layout.bar.overlaps(panel) {
                page.show(layout.bar, WidgetKind::Bar);
            }
            return dialog.show(page, panel);
        }

        let mut room = window.content();
        let panel = if window.is_short() {
            dialog.panel(room.cut_right(SIDE_PANEL_WIDTH), 0.5)
        } else {
            let panel = dialog.panel(room, 1.0);
            room.cut_bottom(panel.h);
            panel
        };
        // The mark of a crash into the edge lies over the frame.
        layout.fit_board_into(room.inset(GAP, GAP));
        page.show(layout.board, WidgetKind::Board);
        dialog.show(page, panel);
    }
}

/// The places that the panel can have over a board of its usual size, the best first.
fn places(dialog: &Dialog<Action>, window: Window, is_crash_low: bool) -> Vec<Area> {
    let room = window.content();
    if window.is_short() {
        let left = Area { w: SIDE_PANEL_WIDTH, ..room };
        let right = Area { x: room.x + room.w - SIDE_PANEL_WIDTH, ..left };
        return vec![dialog.panel(right, 0.5), dialog.panel(left, 0.5)];
    }
    let depths = if window.is_narrow() {
        // The thumb is at the foot.
        [1.0, 0.0]
    } else if is_crash_low {
        [0.2, 0.0]
    } else {
        [0.88, 1.0]
    };
    depths.map(|depth| dialog.panel(room, depth)).into()
}
