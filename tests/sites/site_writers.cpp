#include "tests/sites/site_writers.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/text.hpp"
#include "tools/present/presenter.hpp"

namespace ringside::reference {
namespace {

/// The start, the rings that are bounced on, and the end.
std::vector<std::string> stops_of(const MoveSquares& move) {
  std::vector<std::string> stops = {move.from};
  for (const auto& series : move.route) stops.push_back(series.back());
  return stops;
}

std::string half_turn(const std::string& square) {
  return {"fedcba"[square[0] - 'a'], "654321"[square[1] - '1']};
}

class SgfWriter {
 public:
  SgfWriter(bool p1_begins, Random& random) : p1_begins_(p1_begins), random_(random) {}

  void add(const std::string& command) {
    text += fmt::format("; P{}[{} {}]TM[{}]\n", player, number_, command, 900 * number_);
    ++number_;
  }

  void set_up(const MoveSquares& move) {
    const char rack = player == 0 ? 'F' : 'S';
    const bool robot = random_.chance(0.5);
    std::array<int, 3> next_slot = {0, 2, 4};
    for (const auto& [square, size] : move.rings) {
      const int slot = next_slot[std::stoi(size) - 1]++;
      if (robot) {
        add(fmt::format("OnBoard {} {} {}", rack, slot, cell(square)));
        continue;
      }
      add(fmt::format("Pick {} {}", rack, slot));
      add("Dropb " + cell(square));
      if (!random_.chance(0.2)) continue;
      add("Pickb " + cell(square));
      add(fmt::format("Drop {} {}", rack, slot));
      add(fmt::format("Pick {} {}", rack, slot));
      add("Dropb " + cell(square));
    }
  }

  void play(const MoveSquares& move) {
    if (random_.chance(0.5)) {
      add("Move " + cell(move.from) + " " + cell(move.to));
      if (!move.drop.empty()) add("Dropb_R " + cell(move.drop));
      return;
    }
    if (random_.chance(0.2)) click_twice("Pickb ", "Dropb ", move.from);
    const std::vector<std::string> stops = stops_of(move);
    for (std::size_t at = 0; at < stops.size(); ++at) add((at == 0 ? "Pickb " : "Dropb ") + cell(stops[at]));
    if (!move.drop.empty()) {
      add("Dropb " + cell(move.to));
      add("Dropb " + cell(move.drop));
    }
    if (random_.chance(0.2)) click_twice("Pickb ", "Dropb ", move.drop.empty() ? move.to : move.drop);
  }

  std::string text;
  int player = 0;

 private:
  void click_twice(const std::string& first, const std::string& second, const std::string& square) {
    add(first + cell(square));
    add(second + cell(square));
  }

  std::string cell(const std::string& square) const {
    if (square.starts_with("goal")) return player == 0 ? "G 1" : "G 0";
    const std::string name = p1_begins_ ? square : half_turn(square);
    return {static_cast<char>(name[0] - 'a' + 'A'), ' ', name[1]};
  }

  bool p1_begins_;
  Random& random_;
  int number_ = 0;
};

}  // namespace

GameRecord random_site_game(Random& random, bool may_end_on_own_start) {
  GameState state("gyges", {.setup_rows = 1, .allow_null_moves = true});
  for (const std::size_t plies = 3 + random.below(40); !state.ending() && state.plies() < plies;) {
    std::string move = state.random_move(random);
    if (!state.in_setup() && random.chance(0.3)) {
      const std::string board = state.position()->substr(0, 41);
      for (const LegalMove& legal : state.legal_moves()) {
        if (!legal.position || (legal.position->starts_with(board) && random.chance(0.1))) move = legal.move;
      }
    }
    if (may_end_on_own_start || move.substr(0, 2) != move.substr(3) || state.in_setup()) state.play(move);
  }
  GameRecord game = GameRecord::of(state);
  game.players = {PlayerRecord{"Zoé [a]"}, PlayerRecord{"b \"{c\\"}};
  game.date = "2026-03-02";
  if (!game.ending) {
    game.ending = Ending{win_for(other(state.side_to_move())), Reason::resignation};
    if (random.chance(0.3)) game.ending = Ending{win_for(state.side_to_move()), Reason::time};
  }
  return game;
}

std::string as_abstract_play(const GameRecord& game, bool entries_are_objects) {
  GameState state(game.game, game.variant);
  const auto cell = [&](const std::string& square) -> std::string {
    if (square.starts_with("goal")) return state.plies() % 2 == 0 ? "d8" : "c1";
    return {square[0], static_cast<char>(square[1] + 1)};
  };
  std::vector<std::string> entries;
  for (const std::string& move : game.moves) {
    const MoveSquares squares = move_squares(state, move);
    std::vector<std::string> items;
    for (const auto& [square, size] : squares.rings) items.insert(items.begin(), size + cell(square));
    if (!state.in_setup()) std::ranges::transform(stops_of(squares), std::back_inserter(items), cell);
    entries.push_back(join(items, state.in_setup() ? "," : "-") +
                      (squares.drop.empty() ? "" : "(" + cell(squares.drop) + ")"));
    state.play(move);
  }
  if (!state.ending()) entries.emplace_back(game.ending->reason == Reason::time ? "timeout" : "resign");
  Json rounds = Json::array(), players = Json::array();
  for (std::size_t ply = 0; ply < entries.size(); ++ply) {
    rounds[ply / 2].push_back(entries_are_objects ? Json{{"move", entries[ply]}, {"result", Json::array()}}
                                                  : Json(entries[ply]));
  }
  for (const Side side : {Side::first, Side::second}) {
    players.push_back({{"name", game.players[static_cast<int>(side)].name},
                       {"result", half_points_for(side, game.ending->result) > 0 ? 1 : 0}});
  }
  const Json header = {{"game", {{"name", "Gyges"}}},
                       {"site", {{"name", "Abstract Play"}, {"gameid", std::to_string(state.key())}}},
                       {"date-start", game.date + "T09:15:00.000Z"},
                       {"players", players}};
  return Json{{"header", header}, {"moves", rounds}}.dump();
}

std::string as_boardspace(const GameRecord& game, bool p1_begins, Random& random) {
  const auto name = [&](int side) {
    return replace_all(replace_all(replace_all(game.players[side].name, "\\", "\\\\"), "[", "\\["), "]",
                       "\\]");
  };
  SgfWriter sgf(p1_begins, random);
  sgf.text = fmt::format(
      " (;\nGM[Gyges]VV[2]\nSU[Gyges-advanced 7]\nDT[Mon Mar 02 09:15:00 GMT 2026]\n"
      "P0[id \"{}\"]\nP1[id \"{}\"]\n",
      name(p1_begins), name(!p1_begins));
  sgf.player = p1_begins;
  sgf.add(p1_begins ? "Start P1" : "Start P0");
  GameState state(game.game, game.variant);
  for (const std::string& move : game.moves) {
    state.in_setup() ? sgf.set_up(move_squares(state, move)) : sgf.play(move_squares(state, move));
    sgf.add("Done ");
    sgf.player = 1 - sgf.player;
    state.play(move);
  }
  if (game.ending->reason == Reason::time) sgf.add("WinOnTime ");
  if (game.ending->reason == Reason::resignation) {
    sgf.add("Resign ");
    sgf.add("Done ");
  }
  return sgf.text + ";\nP0[time 0:01:41 ]\nP1[time 0:00:42 ]\n)\n";
}

std::string as_gyges_online(const GameRecord& game, bool p2_begins, const std::string& gap) {
  constexpr std::array kTimes = {"12s", "5m", "1.5h", "—", "2.0d"};
  GameState state(game.game, game.variant);
  std::string text = "Moves" + gap;
  for (const std::string& move : game.moves) {
    const std::size_t ply = state.plies();
    const bool p1 = (ply % 2 == 0) != (p2_begins && ply >= 2);
    const auto cell = [&](const std::string& square) -> std::string {
      if (square.starts_with("goal")) return p1 ? "P2*" : "P1*";
      return p2_begins ? half_turn(square) : square;
    };
    const MoveSquares squares = move_squares(state, move);
    std::string item;
    if (ply < 2) {
      const std::string& setup = game.moves[p2_begins ? 1 - ply : ply];
      item = "set " + (p2_begins ? std::string(setup.rbegin(), setup.rend()) : setup);
    } else if (squares.drop.empty()) {
      item = cell(squares.from) + " → " + cell(squares.to);
    } else {
      item = cell(squares.from) + " × " + cell(squares.to) + " → " + cell(squares.drop);
    }
    text += fmt::format("{1}.{0}P{2}{0}{3}{0}{4}{0}", gap, ply + 1, p1 ? 1 : 2, item,
                        kTimes[ply % kTimes.size()]);
    state.play(move);
  }
  return text;
}

}  // namespace ringside::reference
