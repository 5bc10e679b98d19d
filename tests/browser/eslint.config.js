import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, wasm_bindgen: "readonly", newUnpacker: "readonly" } } },
  { files: ["{tests,benches}/**"], languageOptions: { globals: globals.node } },
];
