# Publishes the app at https://OWNER.github.io/REPOSITORY/.
# Once, in the repository's settings: Pages, Source, GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: pip install -r requirements/run.txt .
      - name: Write the app, with the rule files in games/ if there are any
        shell: bash
        run: |
          shopt -s nullglob
          kockice pad games/*.toml -o site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v4
