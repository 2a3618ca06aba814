# Tests, builds and tries the installers on each real system. They are signed where the secrets exist.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: .ci/qt
      - run: python installers/from_source.py test

  linux:
    runs-on: ubuntu-24.04
    # A bundle runs on no glibc older than its builder's, and a container outlives the runners' images.
    container:
      image: python:3.11-bookworm
      options: --privileged
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: .ci/qt && .ci/debian debootstrap xvfb xdotool
      - run: python installers/from_source.py test tests/installers
      - run: python -m installers deb archive && python -m installers deb archive --full
      - run: installers/checks/debian_root.sh dist/palazzo_*.deb
      - run: installers/checks/debian_root.sh dist/palazzo-full_*.deb dist/palazzo_*.deb
      - run: python -m installers.checks.python_package
      - run: .venv/bin/python -m installers.checks.macos_wheels
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: dist/

  windows:
    runs-on: windows-2025
    timeout-minutes: 90
    env:
      # Signing keys live in hardware or in a signing service, both of which Jsign reaches.
      PALAZZO_SIGN_COMMAND: ${{ secrets.WINDOWS_SIGN_COMMAND }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: choco install nsis jsign --yes --no-progress
      - run: python -m installers windows
      - run: python -m installers.checks.windows_user dist/Palazzo-*-Setup.exe
      - run: python -m installers windows --full
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: dist/

  macos:
    runs-on: macos-15
    timeout-minutes: 120
    env:
      CAN_SIGN: ${{ secrets.MACOS_CERTIFICATE != '' }}
      CAN_NOTARISE: ${{ secrets.MACOS_CERTIFICATE != '' && secrets.APPLE_APP_PASSWORD != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Take the certificate
        if: env.CAN_SIGN == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          keychain=$RUNNER_TEMP/signing.keychain-db
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/certificate.p12"
          security create-keychain -p "$PASSWORD" "$keychain"
          security set-keychain-settings -t 21600 "$keychain"
          security unlock-keychain -p "$PASSWORD" "$keychain"
          security import "$RUNNER_TEMP/certificate.p12" -P "$PASSWORD" -T /usr/bin/codesign -k "$keychain"
          security set-key-partition-list -S apple-tool:,apple: -k "$PASSWORD" "$keychain" >/dev/null
          security list-keychains -d user -s "$keychain" login.keychain-db
          rm "$RUNNER_TEMP/certificate.p12"
          echo "PALAZZO_SIGN_IDENTITY=Developer ID Application" >>"$GITHUB_ENV"
      - name: Take the notary's credentials
        if: env.CAN_NOTARISE == 'true'
        env:
          APPLE_ID: ${{ secrets.APPLE_ID }}
          TEAM: ${{ secrets.APPLE_TEAM_ID }}
          PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
        run: |
          xcrun notarytool store-credentials palazzo --apple-id "$APPLE_ID" --team-id "$TEAM" --password "$PASSWORD"
          echo "PALAZZO_NOTARY_PROFILE=palazzo" >>"$GITHUB_ENV"
      - run: python -m installers macos
      - name: Install and try
        run: |
          hdiutil attach dist/Palazzo-*.dmg -mountpoint build/image
          ditto build/image/Palazzo.app /Applications/Palazzo.app
          hdiutil detach build/image
          codesign --verify --deep --strict /Applications/Palazzo.app
          programs=/Applications/Palazzo.app/Contents/MacOS
          python -m installers.checks.main_job "$programs/palazzo" --window "$programs/palazzo-app"
      - run: python -m installers macos --full
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: dist/
