//! The canvas's words as text that lies unseen beneath them, for screen readers and for tests.

use super::dom::{Result, document, element};
use snake_app::{App, ui::Area};
use web_sys::Element;

#[derive(Default)]
pub struct Labels {
    /// The revision of the app's page that was last looked at.
    revision: Option<u64>,
    shown: Vec<Label>,
}

#[derive(PartialEq)]
struct Label {
    text: String,
    area: Area,
}

impl Labels {
    pub fn follow(&mut self, app: &App) -> Result<()> {
        let revision = Some(app.revision().page);
        if revision == self.revision {
            return Ok(());
        }
        self.revision = revision;
        let labels = labels_of(app);
        // A screen reader would read the same words out again.
        if labels == self.shown {
            return Ok(());
        }
        let list: Element = element("labels")?;
        list.set_text_content(None);
        for label in &labels {
            let element = label.to_element(app.viewport().page())?;
            list.append_child(&element)?;
        }
        self.shown = labels;
        Ok(())
    }
}

fn labels_of(app: &App) -> Vec<Label> {
    let mut labels = Vec::new();
    for widget in app.page() {
        if let Some(text) = widget.label() {
            labels.push(Label { text: text.to_owned(), area: widget.area });
        }
    }
    labels
}

impl Label {
    fn to_element(&self, page: Area) -> Result<Element> {
        let left = 100.0 * self.area.x / page.w;
        let top = 100.0 * self.area.y / page.h;
        let width = 100.0 * self.area.w / page.w;
        let height = 100.0 * self.area.h / page.h;
        let style = format!("left:{left}%;top:{top}%;width:{width}%;height:{height}%");
        let element = document().create_element("div")?;
        element.set_attribute("style", &style)?;
        element.set_text_content(Some(&self.text));
        Ok(element)
    }
}
