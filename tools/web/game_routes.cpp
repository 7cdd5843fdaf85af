#include <nlohmann/json.hpp>

#include "engine/bits.hpp"
#include "engine/text.hpp"
#include "tools/player/player_spec.hpp"
#include "tools/review/pasted_game.hpp"
#include "tools/web/api.hpp"
#include "tools/web/scene.hpp"

namespace ringside::web {
namespace {

constexpr std::size_t kListedGames = 100;
constexpr std::size_t kMaxUnattendedPlies = 300;  ///< when the computer plays itself

/// Nothing for a person. Settings come from loaded files too, and may name programs and paths, so nothing but
/// a level is ever taken from them.
std::optional<int> computer_level(const GameRecord& record, Side side) {
  const std::vector<std::string> entries =
      split(side == Side::first ? record.first_settings : record.second_settings, ",");
  for (int level = kMinLevel; level <= kMaxLevel; ++level) {
    if (std::ranges::count(entries, spec_entry("level", std::to_string(level))) > 0) return level;
  }
  return std::nullopt;
}

/// Level 0 is a person.
void seat_player(std::optional<std::int64_t> level, std::string& name, std::string& settings) {
  if (!level || (*level == 0 && settings.empty())) return;
  name = *level == 0 ? "" : "Ringside level " + std::to_string(*level);
  settings = *level == 0 ? "" : spec_entry("level", std::to_string(*level));
}

void seat_players(const Fields& body, GameRecord& record) {
  seat_player(body.integer("first_level", 0, kMaxLevel), record.first, record.first_settings);
  seat_player(body.integer("second_level", 0, kMaxLevel), record.second, record.second_settings);
}

io::Json summary_json(const StoredGame& game) {
  const GameRecord& record = game.record;
  const auto player = [&](Side side, const std::string& name) {
    return io::Json{{"name", name}, {"level", computer_level(record, side).value_or(0)}};
  };
  return {{"id", id_text(game.id)},
          {"revision", game.revision},
          {"updated", game.updated},
          {"game", record.game},
          {"first", player(Side::first, record.first)},
          {"second", player(Side::second, record.second)},
          {"plies", record.moves.size()},
          {"result", record.ending ? io::Json(result_text(record.ending->result)) : io::Json()},
          {"detail", record.detail}};
}

io::Json game_json(const StoredGame& game) {
  io::Json json = summary_json(game);
  json.update(scene_json(game.record.replay(), game.record.ending));
  return json;
}

GameState unfinished(const GameRecord& record) {
  if (record.ending) throw InputError("the game is over");
  return record.replay();
}

void play(GameRecord& record, const std::string& move, const std::optional<MoveNote>& note) {
  GameState state = unfinished(record);
  check_length(state.plies() + 1);
  record.notes.resize(record.moves.size());
  record.moves.push_back(state.play(move));
  record.notes.push_back(note);
  record.ending = state.ending();
  const bool unattended = computer_level(record, Side::first) && computer_level(record, Side::second);
  if (!record.ending && state.plies() >= (unattended ? kMaxUnattendedPlies : kMaxPlies)) {
    record.ending = Ending{Result::draw, Reason::max_plies};
  }
}

std::int64_t seen_revision(const Call& call) {
  return call.body.required_integer("revision", 0, kMaxInteger);
}

io::Json change(const Call& call, const std::function<void(GameRecord&)>& edit) {
  const Id id = call.id();
  return game_json(call.site.games.change(id, seen_revision(call), edit));
}

io::Json list_games(const Call& call) {
  io::Json games = io::Json::array();
  for (const StoredGame& game : call.site.games.recent(kListedGames)) games.push_back(summary_json(game));
  return {{"games", games}};
}

io::Json create_game(const Call& call) {
  const std::optional<std::string> text = call.body.text("text");
  GameRecord record = text ? read_pasted_game(*text) : GameRecord::of(call.body.state());
  check_length(record.moves.size());
  seat_players(call.body, record);
  if (!record.seed) record.seed = call.site.settings.next_seed();
  return game_json(call.site.games.create(std::move(record)));
}

io::Json show_game(const Call& call) { return game_json(call.site.games.load(call.id())); }

io::Json show_record(const Call& call) { return record_json(call.site.games.load(call.id()).record); }

io::Json delete_game(const Call& call) {
  call.site.games.remove(call.id());
  return io::Json::object();
}

io::Json make_move(const Call& call) {
  return change(call, [&](GameRecord& record) {
    if (computer_level(record, unfinished(record).side_to_move()))
      throw InputError("it is the computer's turn");
    play(record, call.body.required_text("move"), std::nullopt);
  });
}

/// Takes back a resignation, or else moves until it is a person's turn.
io::Json undo(const Call& call) {
  return change(call, [&](GameRecord& record) {
    GameState state = record.replay();
    if (!record.ending || record.ending->reason != Reason::resignation) {
      if (state.plies() == 0) throw InputError("there is no move to take back");
      state.undo();
      const Side side = state.side_to_move();
      if (state.plies() > 0 && computer_level(record, side) && !computer_level(record, other(side)))
        state.undo();
    }
    record.moves = state.moves();
    record.notes.resize(record.moves.size());
    record.ending = std::nullopt;
    record.detail.clear();
  });
}

/// The person resigns, or of two people the one to move.
io::Json resign(const Call& call) {
  return change(call, [&](GameRecord& record) {
    Side loser = unfinished(record).side_to_move();
    if (computer_level(record, loser)) loser = other(loser);
    if (computer_level(record, loser)) throw InputError("no person plays in this game");
    record.ending = Ending{win_for(other(loser)), Reason::resignation};
  });
}

io::Json change_players(const Call& call) {
  return change(call, [&](GameRecord& record) { seat_players(call.body, record); });
}

io::Json computer_move(const Call& call) {
  Site& site = call.site;
  const StoredGame game = site.games.load(call.id());
  game.expect(seen_revision(call));
  const GameState state = unfinished(game.record);
  const PlayerSpec spec{.level = computer_level(game.record, state.side_to_move()),
                        .seconds = call.body.seconds(site.settings.move_seconds, site.settings.max_seconds),
                        .threads = site.settings.threads,
                        .hash_mib = site.settings.hash_mib};
  if (!spec.level) throw InputError("it is not the computer's turn");
  return site.jobs.start([&site, game, state, spec](const JobControl& job) {
    const auto player = make_player(spec, state.game());
    player->new_game(combine(game.record.seed.value_or(0), static_cast<std::uint64_t>(game.revision)));
    const Decision choice = player->choose(state, {.cancelled = job.cancelled});
    if (job.cancelled()) return io::Json();
    return game_json(site.games.change(
        game.id, game.revision, [&](GameRecord& record) { play(record, choice.move, choice.note()); }));
  });
}

}  // namespace

std::vector<Route> game_routes() {
  return {{"GET", "games", list_games},
          {"POST", "games", create_game},
          {"GET", "games/*", show_game},
          {"DELETE", "games/*", delete_game},
          {"GET", "games/*/record", show_record},
          {"POST", "games/*/move", make_move},
          {"POST", "games/*/reply", computer_move},
          {"POST", "games/*/undo", undo},
          {"POST", "games/*/resign", resign},
          {"POST", "games/*/players", change_players}};
}

}  // namespace ringside::web
