#include <fmt/core.h>

#include "engine/text.hpp"
#include "tools/records/pasted_game.hpp"
#include "tools/records/sites/sites.hpp"

// Abstract Play numbers the rows 2 to 7, and its goals are c1 and d8.
namespace ringside::sites {
namespace {

std::string abstract_square(const std::string& cell, bool south) {
  if (cell == (south ? "d8" : "c1")) return "goal";
  if (cell.size() != 2 || cell[0] < 'a' || cell[0] > 'f' || cell[1] < '2' || cell[1] > '7') {
    throw InputError(quote(cell) + " is neither a square from a2 to f7 nor the mover's goal");
  }
  return {cell[0], static_cast<char>(cell[1] - 1)};
}

/// "3c2,1d2,2f2,2a2,3e2,1b2"
std::string abstract_setup(const std::string& text, bool south) {
  std::string row = "000000";
  for (const std::string& item : split(text, ",")) {
    const std::string square = abstract_square(item.substr(1), south);
    if (square[1] != (south ? '1' : '6') || row[square[0] - 'a'] != '0') {
      throw InputError(quote(item) + " is not on a free square of the home row");
    }
    row[square[0] - 'a'] = item[0];
  }
  return row;
}

/// "a2-b3-c3-e3", or "f2-d2-c2-d4(c3)" for a punch.
std::string abstract_move(const std::string& text, bool south) {
  const std::vector<std::string> parts = split(text, "()");
  const std::vector<std::string> route = split(parts.empty() ? "" : parts[0], "-");
  if (route.size() < 2 || parts.size() > 2) throw InputError(quote(text) + " is not a move");
  std::vector<std::string> squares = {abstract_square(route.front(), south),
                                      abstract_square(route.back(), south)};
  if (parts.size() == 2) squares.push_back(abstract_square(parts[1], south));
  return move_of(squares);
}

/// Adds the moves, and returns the word that ends them, if there is one.
std::string add_abstract_moves(const Json& rounds, GameRecord& record) {
  std::string last_word;
  for (const Json& round : rounds) {
    if (!round.is_array()) Fields::refuse("moves", "a list of rounds");
    for (const Json& entry : round) {
      if (entry.is_null()) continue;
      const std::size_t ply = record.moves.size();
      try {
        const std::string text = lower_case(trim(
            entry.is_string() ? entry.get<std::string>() : Fields(entry, "a move").required_text("move")));
        if (!last_word.empty()) throw InputError(quote(text) + " follows " + quote(last_word));
        if (text == "resign" || text == "timeout" || text == "draw" || text == "abandoned") {
          last_word = text;
        } else {
          record.moves.push_back((ply < 2 ? abstract_setup : abstract_move)(text, ply % 2 == 0));
        }
      } catch (const InputError& error) {
        throw InputError(fmt::format("move {}: {}", ply + 1, error.what()));
      }
    }
  }
  return last_word;
}

Fields object_in(const Fields& fields, const char* name) {
  if (!fields.has(name)) Fields::refuse(name, "an object");
  return {*fields.find(name), name};
}

}  // namespace

GameRecord read_abstract_play(const Json& json) {
  const Fields fields(json, "a game");
  const Fields header = object_in(fields, "header");
  const std::string name = object_in(header, "game").required_text("name");
  if (lower_case(trim(name)) != "gyges" && name != "Gygès") throw OtherGame(name);

  GameRecord record = new_record(true);
  const std::string date = header.text("date-start").value_or("");
  record.date = printable(date.substr(0, date.find_first_of("T ")));
  if (const auto id = header.has("site") ? object_in(header, "site").text("gameid") : std::nullopt) {
    record.source = "Abstract Play " + printable(*id);
  }
  const Json& players = header.list("players");
  if (players.size() != 2) Fields::refuse("players", "a list of two");
  std::array<double, 2> points{};
  for (const int side : {0, 1}) {
    const Fields player(players[side], "a player");
    record.players[side].name = printable(player.text("name").value_or(""));
    points[side] = player.number("result").value_or(0);
  }

  // The last word takes the next free place whoever caused it, so only the header tells the winner.
  if (!fields.has("moves")) Fields::refuse("moves", "a list of rounds");
  const std::string last_word = add_abstract_moves(fields.list("moves"), record);
  if (points[0] != points[1]) {
    record.ending = Ending{points[0] > points[1] ? Result::first_wins : Result::second_wins,
                           last_word == "timeout" ? Reason::time : Reason::resignation};
  } else if (points[0] > 0) {
    record.ending = Ending{Result::draw, Reason::max_plies};
    record.detail = kAgreedDraw;
  } else {
    record.detail = last_word;
  }
  return record;
}

}  // namespace ringside::sites
