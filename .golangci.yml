version: "2"

run:
  allow-parallel-runners: true
  build-tags: [hosts, icu, install]

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - intrange
    - lll
    - nolintlint
    - unconvert
    - usestdlibvars
    - wastedassign
  settings:
    lll: {line-length: 140, tab-width: 4}
    depguard:
      # A floor imports only from those below it. From the top down, each rule closes one floor to the files below.
      rules:
        entry-points:
          files: ["${base-path}/{solver,internal}/**"]
          deny:
            - pkg: github.com/hopblast/hopblast/cmd
            - pkg: github.com/hopblast/hopblast/wasm
            - pkg: github.com/hopblast/hopblast/bench
        build:
          files: ["${base-path}/{solver,internal/{web,page,judge,draw,teach,model,text}}/**"]
          deny: [pkg: github.com/hopblast/hopblast/internal/build]
        web:
          files: ["${base-path}/{solver,internal/{page,judge,draw,teach,model,text}}/**"]
          deny: [pkg: github.com/hopblast/hopblast/internal/web]
        page:
          files: ["${base-path}/{solver,internal/{judge,draw,teach,model,text}}/**"]
          deny: [pkg: github.com/hopblast/hopblast/internal/page]
        judge:
          files: ["${base-path}/{solver,internal/{draw,teach,model,text}}/**"]
          deny: [pkg: github.com/hopblast/hopblast/internal/judge]
        draw:
          files: ["${base-path}/{solver,internal/{teach,model,text}}/**"]
          deny: [pkg: github.com/hopblast/hopblast/internal/draw]
        teach:
          files: ["${base-path}/{solver,internal/{model,text}}/**"]
          deny: [pkg: github.com/hopblast/hopblast/internal/teach]
        model:
          files: ["${base-path}/{solver,internal/text}/**"]
          deny: [pkg: github.com/hopblast/hopblast/internal/model]
        solver:
          files: ["${base-path}/internal/text/**"]
          deny: [pkg: github.com/hopblast/hopblast/solver]

        testkit-is-for-tests:
          files: ["!$test", "!${base-path}/{bench,internal/testkit}/**"]
          deny: [pkg: github.com/hopblast/hopblast/internal/testkit]
        only-the-shell-knows-the-puzzles:
          files: ["!$test", "!${base-path}/internal/page/{shell,pagetest}/**"]
          deny:
            - pkg: github.com/hopblast/hopblast/internal/page/boggle
            - pkg: github.com/hopblast/hopblast/internal/page/island
        no-part-of-the-page-knows-the-shell:
          files: ["${base-path}/internal/page/**", "!$test", "!${base-path}/internal/page/pagetest/**"]
          deny: [pkg: github.com/hopblast/hopblast/internal/page/shell]
  exclusions:
    presets:
      - std-error-handling # Close, Flush and printing to a terminal

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
