# shellcheck shell=bash disable=SC2034
# The Debian and Ubuntu packages that each job needs.

build_packages=(
  g++ cmake ninja-build pkg-config
  libtbb-dev libboost-program-options-dev libboost-filesystem-dev nlohmann-json3-dev libfmt-dev libhwy-dev
  libeigen3-dev libedit-dev libcpp-httplib-dev
)
page_packages=(cmake ninja-build nodejs librsvg2-bin libboost-dev nlohmann-json3-dev libfmt-dev libhwy-dev)
test_packages=(catch2 chromium nodejs npm)
lint_packages=(clang-format clang-tidy shellcheck jq)
slurm_packages=(slurmctld slurmd slurm-client munge)
sanitizer_packages=(clang libclang-rt-dev llvm)
ci_packages=(ccache)

# The oldest versions that CMake accepts, of those libraries that some systems have too old.
declare -A oldest_version_of=([libhwy-dev]=1.0 [libtbb-dev]=2021 [nlohmann-json3-dev]=3.10)
oldest_systems="Debian 12 or Ubuntu 24.04"

# Any of these programs on PATH stands in for the package, however it was installed.
declare -A programs_of=(
  [cmake]=cmake [ninja-build]=ninja [pkg-config]=pkg-config
  [chromium]="chromium chromium-browser google-chrome" [nodejs]=node [npm]=npm
  [clang-format]=clang-format [clang-tidy]=clang-tidy [shellcheck]=shellcheck [jq]=jq [ccache]=ccache
)

# Ubuntu ships Chromium as a snap, which this package installs.
declare -A ubuntu_name_of=([chromium]=chromium-browser)
