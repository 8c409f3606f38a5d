version: v2
plugins:
  - local: protoc-gen-es
    out: gen
    # Node runs TypeScript as it stands, but not its enums, so the stubs are JavaScript with declarations.
    opt: [target=js+dts, import_extension=js]
