-- Starts `trece lsp` for .prg files. Copy this file into the plugin folder of Neovim 0.7 or later.
vim.api.nvim_create_autocmd({ "BufRead", "BufNewFile" }, {
  pattern = { "*.prg", "*.PRG" },
  command = "set filetype=div",
})

local client

vim.api.nvim_create_autocmd("FileType", {
  pattern = "div",
  callback = function(event)
    vim.bo.commentstring = "// %s"
    vim.bo.omnifunc = "v:lua.vim.lsp.omnifunc"
    local server = { name = "trece", cmd = { vim.g.trece_command or "trece", "lsp" } }
    if vim.lsp.start then
      vim.lsp.start(server)
    else
      client = client or vim.lsp.start_client(server)
      vim.lsp.buf_attach_client(event.buf, client)
    end
  end,
})
