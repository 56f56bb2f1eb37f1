//! The fonts for Chinese and for formulas, each fetched when it is first needed. Until then others stand in.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    #[wasm_bindgen(js_name = fetchFile, catch)]
    async fn fetch_file(name: &str) -> Result<JsValue, JsValue>;
}

thread_local! {
    static ASKED: RefCell<BTreeMap<&'static str, Option<&'static [u8]>>> = const { RefCell::new(BTreeMap::new()) };
    static INSTALL: OnceCell<Box<dyn Fn()>> = const { OnceCell::new() };
}

/// `install` is called between frames, after each font has come.
pub fn on_arrival(install: impl Fn() + 'static) {
    INSTALL.with(|slot| _ = slot.set(Box::new(install)));
}

pub fn get(name: &str) -> Option<&'static [u8]> {
    ASKED.with_borrow(|asked| *asked.get(name)?)
}

pub fn need(name: &'static str) {
    if ASKED.with_borrow(|asked| asked.contains_key(name)) {
        return;
    }
    ASKED.with_borrow_mut(|asked| asked.insert(name, None));
    wasm_bindgen_futures::spawn_local(async move {
        let Ok(array) = fetch_file(&format!("{name}.otf")).await else { return };
        let bytes = js_sys::Uint8Array::from(array).to_vec();
        // egui panics on a file that is no font, such as a host's page of apology.
        if skrifa::FontRef::new(&bytes).is_ok() {
            ASKED.with_borrow_mut(|asked| asked.insert(name, Some(bytes.leak())));
            INSTALL.with(|install| install.get().map(|install| install()));
        }
    });
}
