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
        system: [ubuntu-22.04, windows-2025, macos-15]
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
    # The oldest glibc that Qt's wheels take, so that the bundle runs on the most systems.
    runs-on: ubuntu-22.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: .ci/qt && .ci/debian debootstrap debian-archive-keyring xvfb xdotool
      - run: python -m installers deb archive
      - run: sudo --preserve-env=PATH installers/checks/debian_root.sh dist/palazzo_*.deb
      - run: python -m installers.checks.python_package
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: dist/

  windows:
    runs-on: windows-2025
    timeout-minutes: 90
    env:
      CAN_SIGN: ${{ secrets.WINDOWS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: choco install nsis --yes --no-progress
      - name: Take the certificate
        if: env.CAN_SIGN == 'true'
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          $file = Join-Path $env:RUNNER_TEMP certificate.pfx
          [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
          $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
          $certificate = Import-PfxCertificate $file -CertStoreLocation Cert:\CurrentUser\My -Password $password
          Remove-Item $file
          "PALAZZO_SIGN_CERTIFICATE=$($certificate.Thumbprint)" >> $env:GITHUB_ENV
      - run: python -m installers windows
      - run: build/installers/environment/Scripts/python -m installers.checks.fetch_model build/model
      - name: Install, try and uninstall
        shell: pwsh
        run: |
          $folder = "$env:LOCALAPPDATA\Programs\Palazzo"
          Start-Process (Get-Item dist\*-Setup.exe) /S -Wait
          python -m installers.checks.main_job "$folder\palazzo.exe" --window "$folder\palazzo-app.exe" --model build/model
          if ($LASTEXITCODE) { exit $LASTEXITCODE }
          Start-Process "$folder\Uninstall Palazzo.exe" /S -Wait
          if (Test-Path "$folder\palazzo.exe") { throw "The uninstaller left the program." }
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
      - run: build/installers/environment/bin/python -m installers.checks.fetch_model build/model
      - name: Install and try
        run: |
          hdiutil attach dist/Palazzo-*.dmg -mountpoint build/image
          ditto build/image/Palazzo.app /Applications/Palazzo.app
          hdiutil detach build/image
          codesign --verify --deep --strict /Applications/Palazzo.app
          programs=/Applications/Palazzo.app/Contents/MacOS
          python -m installers.checks.main_job "$programs/palazzo" --window "$programs/palazzo-app" --model build/model
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: dist/
