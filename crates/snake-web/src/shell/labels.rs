//! The canvas's page as elements that lie unseen beneath it, for screen readers and for tests.
//!
//! An element stays for as long as its control does, so that a screen reader keeps its place, and
//! hears a new value as a change. Words that appear are also put in a live region, to be read out.

use super::dom::{Result, document, element};
use snake_app::{
    App,
    ui::{Area, Node, NodeRole},
};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

/// The attribute that holds a control's place among the page's controls.
const CONTROL: &str = "data-control";

pub struct Labels {
    list: Element,
    /// The live region.
    news: Element,
    /// It holds any rows, and is last in the list.
    table: Element,
    /// The revision of the app's page that was last looked at.
    revision: Option<u64>,
    shown: Vec<Label>,
}

struct Label {
    node: Node,
    element: HtmlElement,
}

/// The control on which an event has happened.
pub fn control_of(event: &Event) -> Option<usize> {
    event.target()?.dyn_ref::<Element>()?.get_attribute(CONTROL)?.parse().ok()
}

impl Labels {
    pub fn new() -> Result<Self> {
        let list: Element = element("labels")?;
        // The page has that for earlier builds, which it may have to run.
        list.remove_attribute("aria-live")?;
        let news = document().create_element("div")?;
        news.set_id("news");
        news.set_attribute("role", "status")?;
        list.after_with_node_1(&news)?;
        let table = document().create_element("section")?;
        table.set_attribute("role", "table")?;
        Ok(Self { list, news, table, revision: None, shown: Vec::new() })
    }

    pub fn follow(&mut self, app: &App) -> Result<()> {
        let revision = Some(app.revision().page);
        if revision == self.revision {
            return Ok(());
        }
        self.revision = revision;
        let nodes = app.outline();
        if nodes.iter().eq(self.shown.iter().map(|label| &label.node)) {
            return Ok(());
        }
        self.announce(&nodes);
        let focused_before = self.focused().cloned();
        self.update(nodes, app.viewport().page())?;
        // The focus is taken only when the game's own has moved, so that a reader can wander, and
        // never from a page that has this one in a frame.
        if let Some(focused) = self.focused()
            && Some(focused) != focused_before.as_ref()
            && document().has_focus()?
        {
            focused.focus()?;
        }
        Ok(())
    }

    fn focused(&self) -> Option<&HtmlElement> {
        Some(&self.shown.iter().find(|label| label.node.is_focused)?.element)
    }

    fn announce(&self, nodes: &[Node]) {
        let was_shown = |node: &Node| {
            self.shown.iter().any(|label| label.node.name == node.name && label.node.is_news())
        };
        let fresh = nodes.iter().filter(|node| node.is_news() && !was_shown(node));
        let sentences: Vec<&str> =
            fresh.map(|node| node.name.trim_end_matches(['.', '!'])).collect();
        if !sentences.is_empty() {
            self.news.set_text_content(Some(&sentences.join(". ")));
        }
    }

    fn update(&mut self, nodes: Vec<Node>, page: Area) -> Result<()> {
        let mut old = std::mem::take(&mut self.shown);
        for node in nodes {
            let label = match old.iter().position(|label| is_same_thing(&label.node, &node)) {
                Some(index) => Label { node, element: old.remove(index).element },
                None => Label::new(node)?,
            };
            label.describe(page)?;
            self.shown.push(label);
        }
        for label in old {
            label.element.remove();
        }
        self.put_in_order()
    }

    /// Moves only what is out of place, since an element that is moved loses the focus.
    fn put_in_order(&self) -> Result<()> {
        self.table.remove();
        let mut next = self.list.first_element_child();
        let mut rows = Vec::new();
        for Label { node, element } in &self.shown {
            if matches!(node.role, NodeRole::Row(_)) {
                rows.push(element);
            } else if next.as_ref() == Some(element) {
                next = element.next_element_sibling();
            } else {
                self.list.insert_before(element, next.as_deref())?;
            }
        }
        if !rows.is_empty() {
            self.list.append_child(&self.table)?;
        }
        for (index, row) in rows.into_iter().enumerate() {
            self.table.append_child(row)?;
            let mut cell = row.first_element_child();
            while let Some(this) = cell {
                this.set_attribute("role", if index == 0 { "columnheader" } else { "cell" })?;
                cell = this.next_element_sibling();
            }
        }
        Ok(())
    }
}

/// Whether two nodes are one thing, whose value or place may have changed.
fn is_same_thing(one: &Node, other: &Node) -> bool {
    match (&one.role, &other.role) {
        (NodeRole::Row(cells), NodeRole::Row(other_cells)) => cells == other_cells,
        _ => aria_role(&one.role) == aria_role(&other.role) && one.name == other.name,
    }
}

fn aria_role(role: &NodeRole) -> &'static str {
    match role {
        NodeRole::Heading => "heading",
        NodeRole::Text => "paragraph",
        NodeRole::Row(_) => "row",
        // A screen reader passes the arrow keys on to an application.
        NodeRole::Board => "application",
        NodeRole::Button | NodeRole::Toggle(_) => "button",
        NodeRole::Switch(_) => "switch",
        NodeRole::Slider(_) => "slider",
    }
}

impl Label {
    fn new(node: Node) -> Result<Self> {
        let element: HtmlElement = document().create_element("div")?.dyn_into()?;
        element.set_attribute("role", aria_role(&node.role))?;
        element.set_text_content(Some(&node.name));
        match &node.role {
            NodeRole::Heading => element.set_attribute("aria-level", "1")?,
            NodeRole::Text => {}
            NodeRole::Row(cells) => {
                for text in cells {
                    let cell = document().create_element("span")?;
                    cell.set_text_content(Some(text));
                    element.append_child(&cell)?;
                }
            }
            _ => {
                element.set_attribute("aria-label", &node.name)?;
                // The game moves the focus itself, so these are no stops for the browser's Tab.
                element.set_attribute("tabindex", "-1")?;
            }
        }
        Ok(Self { node, element })
    }

    /// Sets all that can change while it stays the same thing.
    fn describe(&self, page: Area) -> Result<()> {
        let Node { role, description, area, control, .. } = &self.node;
        let left = 100.0 * area.x / page.w;
        let top = 100.0 * area.y / page.h;
        let width = 100.0 * area.w / page.w;
        let height = 100.0 * area.h / page.h;
        let style = format!("left:{left}%;top:{top}%;width:{width}%;height:{height}%");
        self.set("style", Some(style))?;
        self.set("aria-description", (!description.is_empty()).then_some(description))?;
        self.set(CONTROL, *control)?;
        match role {
            NodeRole::Toggle(is_chosen) => self.set("aria-pressed", Some(is_chosen)),
            NodeRole::Switch(is_on) => self.set("aria-checked", Some(is_on)),
            NodeRole::Slider(value) => {
                // Without a number, a browser gives a slider the middle of 0 to 100.
                let digits = value.split(|symbol: char| !symbol.is_ascii_digit()).next();
                let number: u64 = digits.and_then(|digits| digits.parse().ok()).unwrap_or(0);
                self.set("aria-valuemax", Some(number.max(100)))?;
                self.set("aria-valuenow", Some(number))?;
                self.set("aria-valuetext", Some(value))
            }
            _ => self.set("aria-pressed", None::<bool>),
        }
    }

    /// Sets or removes an attribute, unless it is so already.
    fn set(&self, attribute: &str, value: Option<impl ToString>) -> Result<()> {
        let value = value.map(|value| value.to_string());
        match value {
            _ if self.element.get_attribute(attribute) == value => Ok(()),
            Some(value) => self.element.set_attribute(attribute, &value),
            None => self.element.remove_attribute(attribute),
        }
    }
}
