# Publishes a release's site once that release is published. Set the repository's Pages source to "GitHub Actions" first.
name: Site

on:
  release:
    types: [released]
  workflow_dispatch:
    inputs:
      tag:
        description: The release whose site to publish
        required: true

permissions: {}

env:
  GH_TOKEN: ${{ github.token }}
  GH_REPO: ${{ github.repository }}

jobs:
  # A release's event runs on its tag, and by default only the default branch may deploy.
  restart:
    if: github.event_name == 'release'
    runs-on: ubuntu-latest
    permissions:
      actions: write
      contents: read
    steps:
      - run: gh workflow run site.yml --field tag="$GITHUB_REF_NAME"

  site:
    if: github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - run: gh release download "$TAG" --pattern pips-and-pebbles-web.zip && unzip pips-and-pebbles-web.zip -d site
        env:
          TAG: ${{ inputs.tag }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
