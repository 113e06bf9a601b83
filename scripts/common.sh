# shellcheck shell=bash disable=SC2034  # The scripts that source this file use its variables.
# What the scripts share. Nothing here touches standard input or output, which belong to the caller.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN)

# Debian 12 packages, by what they are for.
engine_packages=(g++ cmake ninja-build libhwy-dev)
display_packages=(xvfb xauth xdotool)
command_packages=(g++ cmake ninja-build libhwy-dev rapidjson-dev libcli11-dev libfmt-dev
  libsdl2-dev libsdl2-ttf-dev libstb-dev fonts-quicksand libgif-dev
  libpugixml-dev libb64-dev libdeflate-dev libzstd-dev)
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev nlohmann-json3-dev xvfb xdotool x11-apps)
python_packages=(python3-dev pybind11-dev)
sanitizer_packages=(clang-19 libclang-rt-19-dev lld-19 llvm-19)
windows_packages=(cmake ninja-build {gcc,g++}-mingw-w64-x86-64-posix dpkg-dev libcli11-dev libstb-dev
  rapidjson-dev fonts-quicksand)
wine_packages=(wine wine64 file "${display_packages[@]}")
packaging_packages=(dpkg-dev file pkgconf)
wasm_packages=(cmake ninja-build clang-19 lld-19 llvm-19 wasi-libc libc++-19-dev-wasm32
  libclang-rt-19-dev-wasm32 binaryen libhwy-dev rapidjson-dev libfmt-dev)
chromium_packages=(chromium fonts-dejavu-core)
firefox_packages=(firefox-esr)
webkit_packages=(webkit2gtk-driver xvfb xdotool)
# Unlike 19, clang-tidy 22 does not walk the system headers, which makes it three times as fast.
# Debian 12 has it in the security archive.
lint_packages=(clang-format-19 clang-22 clang-tidy-22 shellcheck)

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

is_installed() {
  [[ $(dpkg-query --show --showformat='${db:Status-Status} ' "$1" 2>/dev/null) =~ (^| )installed ]]
}

can_install() {
  command -v apt-get >/dev/null && { ((EUID == 0)) || command -v sudo >/dev/null; }
}

advise_on_failure() {
  (($? == 0)) || printf '\n%s\n  %s\n' \
    "If something was not found, install these Debian packages or their equivalents:" "${missing[*]}"
} >&2

# Installs whichever of the packages are missing. Where it cannot, they may well be there under
# other names, so the script goes on, and lists them if it fails.
install_packages() {
  local package
  missing=()
  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  trap advise_on_failure EXIT
  can_install || return 0
  echo "Installing ${missing[*]}"
  as_root apt-get update -qq || echo "Some package lists could not be updated; trying without them."
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -o DPkg::Lock::Timeout=300 -qq --yes --no-install-recommends "${missing[@]}"
  trap - EXIT
} </dev/null >&2

# fetch_sources PACKAGE...
#
# Unpacks Debian's source packages in the current folder. It asks the machine's own mirrors, with
# lists of its own, so apt's settings stay as they are.
fetch_sources() {
  local state=$root/build/apt
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state" -o "APT::Sandbox::User=$(id -un)")
  mkdir -p "$state/lists/partial"
  # shellcheck disable=SC2016 # These are apt's variables.
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' |
    sort --unique >"$state/sources.list"
  "${apt[@]}" update
  "${apt[@]}" source "$@"
} </dev/null

# The libraries of cairn::tiled, for the builds in which cmake/tiled_libraries.cmake compiles them.
tiled_sources=$root/build/tiled-sources

fetch_tiled_sources() {
  [[ ! -d $tiled_sources ]] || return 0
  install_packages dpkg-dev
  rm -rf "$tiled_sources.partial"
  mkdir -p "$tiled_sources.partial"
  (cd "$tiled_sources.partial" && fetch_sources pugixml libb64 libdeflate libzstd >/dev/null)
  mv "$tiled_sources.partial" "$tiled_sources"
}

is_configured() {
  [[ -f $root/build/build.ninja ]]
}

# configure PRESET [CMAKE ARGUMENT...]
configure() {
  # CMake refuses a folder that another generator has configured.
  [[ $1 != default ]] || is_configured || set -- "$@" --fresh
  (cd "$root" && cmake --log-level=WARNING --preset "$@")
} </dev/null >&2

# build PRESET [CMAKE ARGUMENT...]
build() {
  (cd "$root" && cmake --build --preset "$@") | { grep --line-buffered -v '^ninja: no work' || true; }
} </dev/null >&2
