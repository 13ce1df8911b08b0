# Sourced by the other scripts: installs what is missing, and builds. All its messages go to standard error.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# shellcheck disable=SC2034  # each script uses some of these
{
    program_packages=(g++ cmake ninja-build pkg-config qt6-base-dev libqt6opengl6-dev qt6-qpa-plugins libeigen3-dev
        qt6-svg-dev libpolyclipping-dev libpng-dev
        nlohmann-json3-dev libfmt-dev libcli11-dev libfast-float-dev libmuparser-dev libassimp-dev
        libmeshoptimizer-dev zlib1g-dev libepoxy-dev libgl-dev libegl1 libegl-mesa0 libgl1-mesa-dri fonts-inter
        fonts-jetbrains-mono)
    display_packages=(xvfb xauth)
    test_packages=(libgtest-dev libgmock-dev libglm-dev libglu1-mesa-dev)
    benchmark_packages=(libtinyobjloader-dev)
}

say() {
    printf '%s\n' "$*" >&2
}

require_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        if [[ ! -e $root/build/build.ninja ]]; then
            say "This is not Debian, so nothing is installed for you. You need your system's equivalents of: $*"
        fi
        return
    fi
    local package missing=() as_root=()
    for package; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            say "As root, please run: apt-get install ${missing[*]}"
            exit 1
        fi
        as_root=(sudo)
    fi
    say "Installing${as_root[*]:+ with sudo}: ${missing[*]}"
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# configure [CMAKE OPTION...]
configure() {
    local generator=()
    [[ -e $root/build/CMakeCache.txt ]] || generator=(-G Ninja)
    cmake -S "$root" -B "$root/build" "${generator[@]}" --log-level=WARNING "$@" >&2
}

# build TARGET
build() {
    cmake --build "$root/build" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "$1" >&2
}

# Runs a command on a display of its own.
with_display() {
    xvfb-run --auto-servernum --server-args='-screen 0 1920x1080x24' "$@"
}
