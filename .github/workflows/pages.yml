name: Publish

on:
  push:
  # A fresh fork has nothing to push, so it starts the first run by hand.
  workflow_dispatch:
    inputs:
      school_path:
        description: Folder that the zip will have on your school's server, such as /faceup/
        default: /

permissions:
  contents: read

jobs:
  publish:
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - uses: actions/configure-pages@v6
        id: pages
      - run: npm run build
        env:
          BASE_PATH: ${{ steps.pages.outputs.base_path }}
          SITE_ORIGIN: ${{ steps.pages.outputs.origin }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - uses: actions/deploy-pages@v5
        id: deploy

  # Apart from publishing, so that a school that has no use for Pages still gets its zip.
  zip:
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - run: npm run build
        env:
          BASE_PATH: ${{ inputs.school_path }}
      - uses: actions/upload-artifact@v7
        with:
          name: site-for-your-own-server
          path: dist
