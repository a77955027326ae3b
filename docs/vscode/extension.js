// Starts `e2c lsp`, which does all the work.
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

async function stop() {
  const running = client;
  client = undefined;
  if (running?.isRunning()) {
    await running.stop();
  }
}

async function restart() {
  await stop();
  const command = vscode.workspace.getConfiguration("e2").get("path");
  client = new LanguageClient("e2", "E2", { command, args: ["lsp"] }, {
    documentSelector: [
      { language: "e2", scheme: "file" },
      { language: "e2", scheme: "untitled" },
      { pattern: "**/*.csv", scheme: "file" },
    ],
  });
  try {
    await client.start();
  } catch {
    vscode.window.showErrorMessage(`E2 cannot start "${command} lsp". Install e2c, or give its place in the setting e2.path.`);
  }
}

function activate(context) {
  context.subscriptions.push(
    vscode.commands.registerCommand("e2.restart", restart),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("e2.path") && restart()),
  );
  return restart();
}

module.exports = { activate, deactivate: stop };
