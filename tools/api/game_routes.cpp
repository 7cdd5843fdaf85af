#include <ctime>

#include "engine/error.hpp"
#include "search/players/play_out.hpp"
#include "tools/api/routes.hpp"
#include "tools/match/game_session.hpp"
#include "tools/match/players/player_spec.hpp"
#include "tools/match/referee.hpp"
#include "tools/present/scene_json.hpp"
#include "tools/records/scores.hpp"

namespace ringside {
namespace {

/// From this level on, the computer says when it has proved a win.
constexpr int kAnnouncingLevel = 8;

/// Stored as a game file of one game, with two more fields.
struct StoredGame {
  Id id;
  GameSession session;
  std::uint64_t revision = 0;  ///< goes up with every change, so that a stale page can be told
  std::uint64_t updated = 0;   ///< in seconds since 1970
};

StoredGame parse_stored_game(Id id, const Json& json) {
  const Fields fields(json, "a game");
  return {id, GameSession(parse_record(json)), fields.integer("revision").value_or(0),
          fields.integer("updated").value_or(0)};
}

StoredGame load_game(const Storage& storage, Id id) {
  return parse_stored_game(id, read_stored(storage, id, Stored::game));
}

StoredGame load_revision(const Storage& storage, Id id, std::uint64_t revision) {
  StoredGame game = load_game(storage, id);
  if (game.revision != revision)
    throw Refusal(Status::conflict, "the game has changed since this page last saw it");
  return game;
}

void store_game(Storage& storage, StoredGame& game) {
  game.updated = std::time(nullptr);
  Json json = record_json(game.session.record());
  json["revision"] = game.revision;
  json["updated"] = game.updated;
  storage.write(game.id, json_text(json) + '\n');
}

Json summary_json(const StoredGame& game) {
  const GameRecord& record = game.session.record();
  const auto player = [&](const PlayerRecord& seat) {
    return Json{{"name", seat.name}, {"level", computer_level(seat).value_or(0)}};
  };
  return {{"id", id_text(game.id)},
          {"revision", game.revision},
          {"updated", game.updated},
          {"game", record.game},
          {"first", player(record.players[0])},
          {"second", player(record.players[1])},
          {"plies", record.moves.size()},
          {"result", record.ending ? Json(result_text(record.ending->result)) : Json()},
          {"detail", record.detail}};
}

/// The win that the computer proved when it made the last move.
Json announcement_json(const GameSession& game) {
  const auto& notes = game.record().notes;
  const Side mover = other(game.state().side_to_move());
  if (game.ending() || notes.empty() || game.level(mover) < kAnnouncingLevel) return {};
  const std::optional<Score> score = notes.back() ? notes.back()->score : std::nullopt;
  if (!score || !score->is_win()) return {};
  return {{"winner", mover == Side::first ? "first" : "second"},
          {"plies", score_json(*score)["win_in"].get<int>() - 1}};
}

Json stored_game_json(const StoredGame& game) {
  Json json = summary_json(game);
  json["announcement"] = announcement_json(game.session);
  json.update(scene_json(game.session.state(), game.session.ending()));
  return json;
}

using GameEdit = std::function<void(GameSession&)>;

/// If the edit throws, or the game is no longer at that revision, it stays as it was.
Json change_game(Storage& storage, Id id, std::uint64_t revision, const GameEdit& edit) {
  std::optional<StoredGame> game;
  storage.exclusively([&] {
    game = load_revision(storage, id, revision);
    edit(game->session);
    ++game->revision;
    store_game(storage, *game);
  });
  return stored_game_json(*game);
}

Json change_game(const Call& call, const GameEdit& edit) {
  const Id id = call.id();
  return change_game(call.api.storage, id, call.body.required_integer("revision"), edit);
}

/// Level 0 is a person.
void seat_players(const Fields& body, GameSession& game) {
  for (const Side side : {Side::first, Side::second}) {
    const auto level = body.integer(side == Side::first ? "first_level" : "second_level", 0, kMaxLevel);
    if (level > 0U) {
      const std::string number = std::to_string(*level);
      game.seat(side, {"Ringside level " + number, spec_entry("level", number)});
    } else if (level && !game.record().players[static_cast<int>(side)].settings.empty()) {
      game.seat(side, {});
    }
  }
}

void play_within_limit(GameSession& game, const std::string& move, const std::optional<MoveNote>& note) {
  game.play(move, note);
  const std::size_t plies = game.state().plies();
  check_length(plies);
  if (game.ending()) return;
  const bool unattended = game.level(Side::first) && game.level(Side::second);
  if (plies == kMaxApiPlies ||
      (unattended && plies >= kDefaultMaxPlies && !win_is_proved(game.state(), game.record().notes))) {
    game.declare({Result::draw, Reason::max_plies});
  }
}

Json list_games(const Call& call) {
  return list_stored(call, Stored::game,
                     [](Id id, const Json& file) { return summary_json(parse_stored_game(id, file)); });
}

Json create_game(const Call& call) {
  GameRecord record = call.body.has("text") ? call.pasted_game() : GameRecord::of(call.state());
  record.study.reset();  // or it would be stored as one
  if (!record.seed) record.seed = call.api.settings.next_seed();
  StoredGame game{fresh_id(), GameSession(std::move(record))};
  seat_players(call.body, game.session);
  store_game(call.api.storage, game);
  return stored_game_json(game);
}

Json show_game(const Call& call) { return stored_game_json(load_game(call.api.storage, call.id())); }

Json show_record(const Call& call) {
  return record_json(load_game(call.api.storage, call.id()).session.record());
}

Json delete_game(const Call& call) { return delete_stored(call, Stored::game); }

Json make_move(const Call& call) {
  return change_game(call, [&](GameSession& game) {
    game.require_unfinished();
    if (game.level(game.state().side_to_move())) throw InputError("it is the computer's turn");
    play_within_limit(game, call.body.required_text("move"), std::nullopt);
  });
}

Json undo_move(const Call& call) { return change_game(call, &GameSession::undo); }

Json resign_game(const Call& call) { return change_game(call, &GameSession::resign); }

Json change_players(const Call& call) {
  return change_game(call, [&](GameSession& game) {
    game.require_unfinished();
    seat_players(call.body, game);
  });
}

Json computer_move(const Call& call) {
  const ApiSettings& settings = call.api.settings;
  const Id id = call.id();
  const StoredGame game = load_revision(call.api.storage, id, call.body.required_integer("revision"));
  game.session.require_unfinished();
  const PlayerSpec spec{.level = game.session.level(game.session.state().side_to_move()),
                        .seconds = call.seconds(settings.move_seconds),
                        .threads = settings.threads,
                        .hash_mib = settings.hash_mib,
                        .book = settings.use_book ? "" : "none"};
  if (!spec.level) throw InputError("it is not the computer's turn");
  return call.api.jobs.start([&storage = call.api.storage, game, spec](const JobControl& job) {
    const auto player = make_player(spec, game.session.state().game());
    player->new_game(combine(game.session.record().seed.value_or(0), game.revision));
    const Decision choice = player->choose(game.session.state(), {.cancelled = job.cancelled});
    if (job.cancelled()) return Json();
    return change_game(storage, game.id, game.revision,
                       [&](GameSession& session) { play_within_limit(session, choice.move, choice.note()); });
  });
}

}  // namespace

std::vector<ApiRoute> game_routes() {
  return {{"GET", "games", list_games},
          {"GET", "games/from/*", list_games},
          {"POST", "games", create_game},
          {"GET", "games/*", show_game},
          {"DELETE", "games/*", delete_game},
          {"GET", "games/*/record", show_record},
          {"POST", "games/*/move", make_move},
          {"POST", "games/*/reply", computer_move},
          {"POST", "games/*/undo", undo_move},
          {"POST", "games/*/resign", resign_game},
          {"POST", "games/*/players", change_players}};
}

}  // namespace ringside
