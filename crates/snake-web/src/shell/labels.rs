//! The canvas's words as text that lies unseen beneath them, for screen readers and for tests.

use super::dom::{Result, document, element};
use snake_app::{App, ui::Area};
use web_sys::Element;

#[derive(Default)]
pub struct Labels {
    revision: Option<u64>,
    shown: Vec<(String, Area)>,
}

impl Labels {
    pub fn follow(&mut self, app: &App) -> Result<()> {
        if self.revision.replace(app.revision().page) == Some(app.revision().page) {
            return Ok(());
        }
        let words = app.page().into_iter();
        let words = Vec::from_iter(words.filter_map(|w| Some((w.label()?.to_owned(), w.area))));
        if words == self.shown {
            return Ok(());
        }
        let (list, page) = (element::<Element>("labels")?, app.viewport().page());
        list.set_text_content(None);
        for (text, area) in &words {
            let [x, w] = [area.x, area.w].map(|units| 100.0 * units / page.w);
            let [y, h] = [area.y, area.h].map(|units| 100.0 * units / page.h);
            let label = document().create_element("div")?;
            label.set_attribute("style", &format!("left:{x}%;top:{y}%;width:{w}%;height:{h}%"))?;
            label.set_text_content(Some(text));
            list.append_child(&label)?;
        }
        self.shown = words;
        Ok(())
    }
}
