-- Edits the tutorial through Neovim's own client. Any error ends Neovim with a failure.
local patience = 120000

local function await(what, holds)
  assert(vim.wait(patience, holds, 10), "waited in vain for " .. what)
end

local function ask(method, extra)
  local params = vim.tbl_extend("force", vim.lsp.util.make_position_params(0, "utf-16"), extra or {})
  local _, answer = next(assert(vim.lsp.buf_request_sync(0, "textDocument/" .. method, params, patience)))
  return assert(answer.result, method .. " gave " .. vim.inspect(answer))
end

local function go_to(pattern)
  assert(vim.fn.search(pattern, "cw") > 0, "there is no " .. pattern)
end

local function mistakes(count)
  await(count .. " mistakes", function() return #vim.diagnostic.get(0) == count end)
  return vim.diagnostic.get(0)
end

vim.cmd("edit tutorial.e2")

-- A mistake after an emoji and a decomposed accent is marked at its bytes, and its quick fix mends it.
local line = '  briefing militia "😀 e\204\129"; technology fronteir'
vim.fn.append("$", { "scenario again extends tutorial {", line, "}" })
local mistake = mistakes(1)[1]
assert(line:sub(mistake.col + 1, mistake.end_col) == "fronteir", vim.inspect(mistake))
go_to("fronteir")
local range = vim.lsp.util.make_range_params(0, "utf-16").range
vim.lsp.util.apply_workspace_edit(ask("codeAction", { range = range, context = { diagnostics = {} } })[1].edit, "utf-16")
mistakes(0)
go_to("; technology frontier$")

-- Completion works in a block that is still open.
vim.fn.append("$", { "scenario third extends tutorial {", "  deploy su" })
go_to("deploy s\\zsu$")
assert(ask("completion")[1].label == "summit")
vim.cmd("$-1,$delete")

go_to("objective \\zsfairplay")
assert(ask("hover").contents.value:find("place `fairplay`", 1, true))
assert(ask("definition")[1].uri:find("/map.e2$"))
assert(ask("documentSymbol")[1].name == "tutorial")

vim.lsp.util.apply_text_edits(ask("formatting", { options = { tabSize = 2, insertSpaces = true } }), vim.fn.bufnr(), "utf-16")
assert(#ask("formatting", { options = { tabSize = 2, insertSpaces = true } }) == 0)

-- An unsaved edit of an imported file shows in its importer.
vim.cmd("hide edit map.e2")
vim.cmd("%substitute/^map south_park/map north_park/")
vim.cmd("hide edit tutorial.e2")
assert(mistakes(1)[1].code == "unknown-name")
vim.cmd("hide edit map.e2 | undo | hide edit tutorial.e2")
mistakes(0)

go_to("value \\zscavalry")
vim.lsp.util.apply_workspace_edit(ask("rename", { newName = "horse" }), "utf-16")
vim.cmd("wall | qall")
