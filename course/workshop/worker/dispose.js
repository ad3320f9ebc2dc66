// quickjs-wasi needs this symbol as it loads, and Safari has none.
if (!Symbol.dispose) Object.assign(Symbol, { dispose: Symbol("dispose") });
