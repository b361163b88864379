#!/usr/bin/env bash
# Finds a program that countonce needs, and installs it if it is missing. Every install is in this file.
#
#   setup.sh postgres [MAJOR]   prints the folder that holds initdb and postgres
#   setup.sh postgres-user      prints UID:GID of the account that runs Postgres on behalf of root
#   setup.sh temporal           prints the path of the temporal program
#   setup.sh chromium           prints the path of Chromium, for the browser tests
#   setup.sh sshd               prints the path of OpenSSH's server, for the SFTP tests
#   setup.sh journal-readers    prints the paths of hledger, Ledger and Beancount's programs, for the public-data tests
#   setup.sh pgloader           prints the path of pgloader, for the benchmark
#
# Progress goes to stderr. On failure the exit status is 1 and stdout says what to type.
set -u
umask 022
# A trap waits for the running command, so a signal never leaves a package manager behind.
trap 'exit 130' INT TERM HUP

readonly OLDEST_POSTGRES=15 NEWEST_POSTGRES=18 TEMPORAL_VERSION=1.7.0
readonly X86_LIBRARIES=/usr/x86_64-linux-gnu

is_root() { [ "$EUID" = 0 ]; }
has() { command -v "$1" >/dev/null 2>&1; }
say() { echo "$*" >&2; }

if [ -n "${COUNTONCE_CACHE:-}" ]; then
  cache=$COUNTONCE_CACHE
elif is_root; then
  cache=/var/cache/countonce # Not under /root, which the Postgres account cannot enter.
else
  cache=${XDG_CACHE_HOME:-$HOME/.cache}/countonce
fi
case $cache in /*) ;; *) cache=$PWD/$cache ;; esac
log=$cache/install.log

fail() {
  echo "$*"
  if [ -s "$log" ] && [ -n "${installing:-}" ]; then echo "What the installers said is in $log."; fi
  exit 1
}

logged() { "$@" >>"$log" 2>&1 9>&-; }

# Runs finder $1. If it finds nothing, tries the installers that follow until it does.
find_or_install() {
  local finder=$1 installer
  shift
  $finder && exit 0
  [ "${COUNTONCE_INSTALL:-}" = never ] && return
  mkdir -p "$cache" 2>/dev/null && [ -w "$cache" ] ||
    fail "Cannot write to $cache. Set COUNTONCE_CACHE to a folder that you can write to."
  if has flock; then
    exec 9>"$cache/install.lock"
    flock -n 9 || { say "Waiting for another countonce to finish installing." && flock 9; }
    $finder && exit 0
  fi
  installing=1
  : >"$log"
  for installer in "$@"; do
    $installer && $finder && exit 0
  done
}

# Package managers

# sudo is used only where it needs no password or has a terminal to ask on.
can_use_apt() {
  has apt-get && { is_root || { has sudo && { sudo -n true 2>/dev/null || (: </dev/tty) 2>/dev/null; }; }; }
}

as_root() { if is_root; then "$@"; else sudo "$@"; fi; }

apt_update() { logged as_root apt-get update; }

apt_install() {
  logged as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y --no-install-recommends -o DPkg::Lock::Timeout=300 "$@"
}

conda_program() { command -v micromamba || command -v mamba || command -v conda; }

# The marker tells a finished install from an interrupted one: a conda prefix cannot be built aside and moved.
conda_install() {
  local prefix=$cache/$1
  shift
  rm -rf "$prefix"
  logged "$(conda_program)" create -y -p "$prefix" --override-channels -c conda-forge "$@" &&
    touch "$prefix/.complete"
}

brew_install() {
  [ "$(uname -s)" = Darwin ] && has brew || return
  say "Installing ${*: -1} with Homebrew."
  logged brew install "$@"
}

# Postgres

postgres_folders() {
  local major
  if has postgres; then dirname "$(readlink -f "$(command -v postgres)")"; fi
  for ((major = NEWEST_POSTGRES; major >= OLDEST_POSTGRES; major--)); do
    printf '%s\n' "/usr/lib/postgresql/$major/bin" "/usr/pgsql-$major/bin" \
      "/opt/homebrew/opt/postgresql@$major/bin" "/usr/local/opt/postgresql@$major/bin" \
      "/Applications/Postgres.app/Contents/Versions/$major/bin"
  done
  if [ -e "$cache/postgres/.complete" ]; then echo "$cache/postgres/bin"; fi
}

is_supported_postgres() { [ "${1:-0}" -ge $OLDEST_POSTGRES ] && [ "$1" -le $NEWEST_POSTGRES ]; }

find_postgres() {
  local folder major
  while read -r folder; do
    [ -x "$folder/postgres" ] && [ -x "$folder/initdb" ] || continue
    major=$("$folder/postgres" --version 2>/dev/null | sed -n 's/^[^0-9]*\([0-9][0-9]*\).*/\1/p')
    if is_supported_postgres "$major" && [ "$major" = "${wanted_major:-$major}" ]; then
      echo "$folder"
      return
    fi
  done <<<"$(postgres_folders)"
  return 1
}

postgres_from_apt() {
  can_use_apt || return
  say "Installing Postgres with apt-get."
  apt_update
  local major status setting=/etc/postgresql-common/createcluster.d/countonce.conf
  major=$(apt-cache depends postgresql 2>/dev/null | sed -n 's/.*postgresql-\([0-9][0-9]*\)$/\1/p' | head -n 1)
  is_supported_postgres "$major" || return
  # Left alone, the package would also create a system-wide server and start it at every boot.
  as_root mkdir -p "${setting%/*}"
  echo "create_main_cluster = false" | as_root tee "$setting" >/dev/null
  apt_install "postgresql-$major"
  status=$?
  as_root rm -f "$setting"
  return $status
}

postgres_from_conda() {
  conda_program >/dev/null || return
  say "Installing Postgres from conda-forge into $cache."
  conda_install postgres "postgresql>=$OLDEST_POSTGRES,<$((NEWEST_POSTGRES + 1))"
}

postgres_from_brew() { brew_install "postgresql@$NEWEST_POSTGRES"; }

find_postgres_user() {
  local name
  for name in postgres _postgres countonce; do
    if id "$name" >/dev/null 2>&1; then
      echo "$(id -u "$name"):$(id -g "$name")"
      return
    fi
  done
  return 1
}

add_postgres_user() {
  has useradd || return
  say "Adding the system account countonce, because Postgres refuses to run as root."
  logged useradd --system --no-create-home --shell /usr/sbin/nologin countonce
}

# Temporal

find_temporal() {
  command -v temporal && return
  if [ -e "$cache/temporal-$TEMPORAL_VERSION/.complete" ]; then
    echo "$cache/temporal-$TEMPORAL_VERSION/bin/temporal"
  elif [ -x "$cache/temporal-$TEMPORAL_VERSION-x86_64/emulated" ] && has_emulator; then
    echo "$cache/temporal-$TEMPORAL_VERSION-x86_64/emulated"
  elif [ -x "$cache/temporal-$TEMPORAL_VERSION-sdk/temporal" ]; then
    echo "$cache/temporal-$TEMPORAL_VERSION-sdk/temporal"
  else
    return 1
  fi
}

has_emulator() { has qemu-x86_64 && [ -e "$X86_LIBRARIES/lib/libc.so.6" ]; }

temporal_from_brew() { brew_install temporal; }

temporal_from_conda() {
  conda_program >/dev/null || return
  say "Installing Temporal $TEMPORAL_VERSION from conda-forge into $cache."
  conda_install "temporal-$TEMPORAL_VERSION" "temporalio-cli=$TEMPORAL_VERSION"
}

temporal_under_emulator() {
  [ "$(uname -sm)" = "Linux aarch64" ] && conda_program >/dev/null || return
  has_emulator || can_use_apt || return
  say "Found no Arm build there. Installing the x86_64 build, to run under qemu."
  local name=temporal-$TEMPORAL_VERSION-x86_64
  CONDA_SUBDIR=linux-64 conda_install "$name" --no-deps "temporalio-cli=$TEMPORAL_VERSION" || return
  if ! has_emulator; then
    say "Installing qemu with apt-get."
    apt_update
    apt_install qemu-user libc6-amd64-cross || return
  fi
  printf '#!/bin/sh\nexec qemu-x86_64 -L %s "${0%%/*}/bin/temporal" "$@"\n' "$X86_LIBRARIES" >"$cache/$name/emulated"
  chmod +x "$cache/$name/emulated"
}

# The SDK downloads the program only as a step of starting a server, so one is started and stopped.
temporal_from_sdk() {
  say "Downloading Temporal $TEMPORAL_VERSION with the Temporal SDK into $cache."
  local folder=$cache/temporal-$TEMPORAL_VERSION-sdk
  rm -rf "$folder" && mkdir -p "$folder" || return
  (cd "$(dirname "$0")" && logged node --input-type=module --eval '
    import { TestWorkflowEnvironment } from "@temporalio/testing";
    const [downloadDir, version] = process.argv.slice(1);
    const executable = { type: "cached-download", downloadDir, version };
    await (await TestWorkflowEnvironment.createLocal({ server: { executable } })).teardown();
  ' "$folder" "v$TEMPORAL_VERSION") && mv "$folder"/temporal-* "$folder/temporal"
}

# Chromium

# The headless shell runs the same pages with less processor time, since it builds no browser window.
find_chromium() { command -v chromium-headless-shell || command -v chromium || command -v chromium-browser; }

chromium_from_apt() {
  can_use_apt || return
  say "Installing Chromium with apt-get."
  apt_update
  apt_install chromium-headless-shell || apt_install chromium
}

chromium_from_brew() { brew_install --cask chromium; }

# OpenSSH

# nss_wrapper gives the tests' server accounts of its own, so that the machine's are left alone.
find_sshd() {
  has ssh-keygen && [ -z "$(LD_PRELOAD=libnss_wrapper.so env true 2>&1)" ] || return
  if [ -x /usr/sbin/sshd ]; then
    echo /usr/sbin/sshd
  elif [ -e "$cache/openssh/.complete" ]; then
    echo "$cache/openssh/usr/sbin/sshd"
  else
    return 1
  fi
}

# The package is only unpacked. Installed, it would add an account, and listen on port 22 at every boot.
sshd_from_apt() {
  can_use_apt || return
  say "Unpacking OpenSSH's server into $cache, and installing its libraries with apt-get."
  apt_update
  local folder=$cache/openssh libraries
  mapfile -t libraries <<<"$(apt-cache depends openssh-server | sed -n 's/^ *Depends: \(lib.*\)/\1/p')"
  apt_install openssh-client libnss-wrapper "${libraries[@]}" || return
  rm -rf "$folder" && mkdir -p "$folder" || return
  (cd "$folder" && logged apt-get download openssh-server && logged dpkg-deb --extract ./*.deb . && rm ./*.deb) &&
    touch "$folder/.complete"
}

# hledger, Ledger and Beancount

find_journal_readers() {
  has hledger && has ledger && has bean-check && has bean-query && command -v hledger ledger bean-check bean-query
}

journal_readers_from_apt() {
  can_use_apt || return
  say "Installing hledger, Ledger and Beancount with apt-get."
  apt_update
  apt_install hledger ledger beancount
}

# pgloader

find_pgloader() { command -v pgloader; }

pgloader_from_apt() {
  can_use_apt || return
  say "Installing pgloader with apt-get."
  apt_update
  apt_install pgloader
}

pgloader_from_brew() { brew_install pgloader; }

by_system() { if [ "$(uname -s)" = Darwin ]; then echo "$2"; else echo "$1"; fi; }

case ${1:-} in
postgres)
  if [ -n "${2:-}" ]; then
    wanted_major=$2
    find_postgres && exit 0
    fail "Postgres $2 is not installed, or is not one of $OLDEST_POSTGRES to $NEWEST_POSTGRES." \
      "To install it: $(by_system "sudo apt-get install postgresql-$2" "brew install postgresql@$2")"
  fi
  # Whoever is not root gets the ways that need no password first.
  if is_root; then
    find_or_install find_postgres postgres_from_apt postgres_from_conda
  else
    find_or_install find_postgres postgres_from_brew postgres_from_conda postgres_from_apt
  fi
  fail "Postgres $OLDEST_POSTGRES to $NEWEST_POSTGRES is missing and was not installed. Set DATABASE_URL to a" \
    "server of your own, or type: $(by_system "sudo apt-get install postgresql" "brew install postgresql@$NEWEST_POSTGRES")"
  ;;
postgres-user)
  find_or_install find_postgres_user add_postgres_user
  fail "Postgres refuses to run as root, and there is no account for it. Run countonce as another user," \
    "or type: useradd --system countonce"
  ;;
temporal)
  find_or_install find_temporal temporal_from_brew temporal_from_conda temporal_under_emulator temporal_from_sdk
  fail "The temporal program is missing and was not installed. Set TEMPORAL_ADDRESS to a server of your own," \
    "put Temporal's CLI on PATH, or type: $(by_system "conda install -c conda-forge temporalio-cli" "brew install temporal")"
  ;;
chromium)
  find_or_install find_chromium chromium_from_brew chromium_from_apt
  fail "The browser tests need Chromium, which is missing and was not installed." \
    "Type: $(by_system "sudo apt-get install chromium" "brew install --cask chromium")"
  ;;
sshd)
  find_or_install find_sshd sshd_from_apt
  fail "The SFTP tests need OpenSSH's server and nss_wrapper, which are missing and were not installed." \
    "Type: sudo apt-get install openssh-server libnss-wrapper"
  ;;
journal-readers)
  find_or_install find_journal_readers journal_readers_from_apt
  fail "The public-data tests need hledger, ledger, bean-check and bean-query. One is missing and was not installed." \
    "Type: $(by_system "sudo apt-get install hledger ledger beancount" "brew install hledger ledger beancount beanquery")"
  ;;
pgloader)
  find_or_install find_pgloader pgloader_from_brew pgloader_from_apt
  fail "The benchmark needs pgloader, which is missing and was not installed." \
    "Type: $(by_system "sudo apt-get install pgloader" "brew install pgloader")"
  ;;
*)
  fail "Usage: setup.sh postgres [MAJOR] | postgres-user | temporal | chromium | sshd | journal-readers | pgloader"
  ;;
esac
