// `#python` for offline.html: Pyodide is thirty times its size, and needs a server.

export const pythonTools = undefined;
