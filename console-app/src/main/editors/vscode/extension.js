// Starts `trece lsp` for DIV documents. All language features are in the server.
const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = async (context) => {
  const settings = workspace.getConfiguration("trece");
  const words = [settings.get("command"), "lsp", ...settings.get("arguments")];

  // On Windows the launcher is a .cmd file, which only a shell can start.
  const shell = process.platform === "win32";
  const [command, ...args] = shell ? words.map((word) => (/[^\w.:\\/-]/.test(word) ? `"${word}"` : word)) : words;

  const watcher = workspace.createFileSystemWatcher("**/*");
  context.subscriptions.push(watcher);
  client = new LanguageClient(
    "trece",
    "Trece",
    { command, args, options: { shell } },
    { documentSelector: [{ language: "div" }], synchronize: { fileEvents: watcher } },
  );
  await client.start();
};

exports.deactivate = () => client?.stop();
