//! The address bar and the history.

use wasm_bindgen::prelude::*;

use crate::platform::{AddressBar, HistoryEntry};

#[wasm_bindgen(raw_module = "./address.js")]
extern "C" {
    #[wasm_bindgen(js_name = onArrival)]
    fn on_arrival(wake: JsValue);

    #[wasm_bindgen(js_name = takeArrival)]
    fn take_arrival() -> Option<String>;

    #[wasm_bindgen(js_name = placeToResume)]
    fn place_to_resume() -> String;

    #[wasm_bindgen(js_name = showEntry)]
    fn show_entry(link: &str, resume: &str, title: &str, is_new: bool);

    fn travel(is_forward: bool);

    #[wasm_bindgen(js_name = wholeAddress)]
    fn whole_address(link: &str) -> String;
}

pub struct Address(());

impl Address {
    /// Calls `wake` when the user goes to another entry.
    pub fn new(wake: impl Fn() + 'static) -> Self {
        on_arrival(Closure::<dyn Fn()>::new(wake).into_js_value());
        Self(())
    }
}

impl AddressBar for Address {
    fn take_arrival(&mut self) -> Option<HistoryEntry> {
        Some(HistoryEntry { link: take_arrival()?, resume: place_to_resume(), title: String::new() })
    }

    fn show(&mut self, entry: &HistoryEntry, is_new: bool) {
        show_entry(&entry.link, &entry.resume, &entry.title, is_new);
    }

    fn travel(&mut self, is_forward: bool) {
        travel(is_forward);
    }

    fn whole_address(&self, link: &str) -> String {
        whole_address(link)
    }
}
