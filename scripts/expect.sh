# shellcheck shell=bash disable=SC2154  # The script that sources this file makes $work.
# Checks for the scripts that test from outside. Each keeps a command's output in $work/output.

fail() {
  echo "scripts/${0##*/}: $*" >&2
  exit 1
}

fail_with_output() {
  cat "$work/output" >&2
  fail "$@"
}

# Shows a command's output only if it fails.
quietly() {
  "$@" >"$work/output" 2>&1 || fail_with_output "this failed: $*"
}

expect_in_output() {
  grep --quiet --extended-regexp -e "$1" "$work/output" ||
    fail_with_output "no $1 in the output of: ${*:2}"
}

# expect PATTERN COMMAND...
expect() {
  quietly "${@:2}"
  expect_in_output "$@"
}

# expect_failure PATTERN COMMAND...
expect_failure() {
  ! "${@:2}" >"$work/output" 2>&1 || fail_with_output "this succeeded: ${*:2}"
  expect_in_output "$@"
}
