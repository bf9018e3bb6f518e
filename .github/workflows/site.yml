# Publishes the site that a release has built. Set the repository's Pages source to "GitHub Actions" first.
# It is a workflow of its own because this kind runs on the default branch, and by default a tag may not deploy.
name: Site

on:
  workflow_run:
    workflows: [Release]
    types: [completed]

permissions:
  actions: read
  pages: write
  id-token: write

jobs:
  site:
    if: github.event.workflow_run.conclusion == 'success' && github.event.workflow_run.event == 'push'
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release-web
          run-id: ${{ github.event.workflow_run.id }}
          github-token: ${{ github.token }}
      - run: unzip pips-and-pebbles-web.zip -d site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
