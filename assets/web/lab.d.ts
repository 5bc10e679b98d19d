/** What the Rust program offers its page. The names are those of its `#[wasm_bindgen]` functions. */
interface Lab {
  (options: { module_or_path: BufferSource }): Promise<unknown>;
  start(page: object): void;
  flush(): void;
  hearStorage(): void;
  hearFile(name: string, bytes: Uint8Array, failure?: string): void;
  hearLink(link: string): void;
  hearCopyingFailed(): void;
  hearPastingFailed(): void;
  hearLeftFullScreen(): void;
  hearModifiers(alt: boolean, ctrl: boolean, shift: boolean, macCommand: boolean, command: boolean): void;
  hearKey(name: string, place: string, pressed: boolean): void;
  hearText(text: string): void;
  hearPaste(text: string): void;
  hearFocus(isFocused: boolean): void;
}

declare const wasm_bindgen: Lab;

/** The same for `scripts/site/unpacker`. Its memory is freed with it. */
declare function newUnpacker(): {
  (options: { module_or_path: BufferSource }): Promise<unknown>;
  unpack(packed: Uint8Array): Uint8Array<ArrayBuffer>;
};
