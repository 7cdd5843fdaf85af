#pragma once

#include <algorithm>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "tests/support/catch.hpp"
#include "tests/support/program.hpp"
#include "tests/support/reference_data.hpp"

// What the tests of selfplay, tournament and standings share.
namespace ringside::test {

using Words = std::vector<std::string>;

inline Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

inline const Words kRandomMatch = {"tournament", "--player", "name=a,random", "--player", "name=b,random"};

/// The answer of a command that must succeed.
inline nlohmann::json answer_of(const Words& arguments) {
  const Outcome outcome = run_ringside(arguments + Words{"--json"});
  INFO(outcome.err);
  REQUIRE(outcome.status == 0);
  return outcome.json();
}

inline void check_refused(const Words& arguments, const std::string& cause) {
  const Outcome outcome = run_ringside(arguments);
  CAPTURE(arguments);
  CHECK(outcome.status == 2);
  CHECK(lines_of(outcome.err).size() == 1);
  CHECK_THAT(outcome.err, ContainsText(cause));
}

/// The games of some files in the order of their ids, without their timings.
inline std::vector<nlohmann::json> games_in(const Words& paths) {
  std::string text;
  for (const std::string& path : paths) text += read_file(path);
  std::vector<nlohmann::json> games = json_lines_of(text);
  for (nlohmann::json& game : games) {
    for (nlohmann::json& note : game["notes"]) {
      if (note.is_object()) note.erase("seconds");
    }
  }
  std::ranges::sort(games, {}, [](const nlohmann::json& game) { return game["id"].get<int>(); });
  return games;
}

}  // namespace ringside::test
