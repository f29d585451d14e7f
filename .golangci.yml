version: "2"
linters:
  default: standard
  enable: [bodyclose, errorlint, gocritic, misspell, nilerr, nolintlint, revive, unconvert, unparam, usetesting, wastedassign]
  settings:
    errcheck:
      exclude-functions: [(hash.Hash).Write]
    misspell:
      locale: UK
      ignore-rules: [behavior, minimize, maximize, optimize, factorize, authorization, unauthorized, marshal, canceled, defense]
  exclusions:
    generated: strict
    presets: [std-error-handling]
    rules:
      - {path: internal/picture/, linters: [misspell], text: "`[cC]olor`"} # the drawing libraries' spelling
formatters:
  enable: [gofumpt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/solarwar/solarwar]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
