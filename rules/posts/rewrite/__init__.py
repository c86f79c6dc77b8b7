"""An order's text without what no game's grammar needs: small talk, second thoughts and spare targets."""
