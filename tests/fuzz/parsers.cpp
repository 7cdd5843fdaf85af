#include "tests/fuzz/parsers.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "engine/games.hpp"
#include "engine/proof_check.hpp"
#include "engine/text.hpp"
#include "search/library/searcher.hpp"
#include "search/network/network.hpp"
#include "search/theory/book_choices.hpp"
#include "search/tree/tuning.hpp"
#include "tests/fuzz/samples.hpp"
#include "tools/cli/ugi/inbox.hpp"
#include "tools/cli/ugi/posed_position.hpp"
#include "tools/match/players/player_spec.hpp"
#include "tools/match/statistics/tally.hpp"
#include "tools/records/game_file.hpp"
#include "tools/records/game_source.hpp"
#include "tools/records/proof_file.hpp"
#include "tools/records/study.hpp"
#include "tools/support/json.hpp"

namespace ringside::fuzz {
namespace {

void require(bool holds, const char* rule) {
  if (!holds) throw std::logic_error(rule);
}

/// What we have written ourselves must not be refused.
auto read_back(const auto& read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw std::logic_error(std::string("our own text is refused: ") + error.what());
  }
}

TextReader reader_of(std::string_view bytes) {
  return TextReader::from_bytes(std::string(bytes), "the input");
}

GameState state_at(std::string_view position) { return {GameState::game_of(position), {}, position}; }

void read_position(std::string_view bytes) {
  GameState state = state_at(bytes);
  const GameState again = read_back([&] { return state_at(state.start()); });
  require(again.key() == state.key(), "a position is the same when it is written and read again");
  Random random(state.key());
  if (!state.ending()) read_back([&] { return state.play(state.random_move(random)); });
}

void read_moves(std::string_view bytes) {
  const std::size_t end = std::min(bytes.find('\n'), bytes.size());
  GameState state = state_at(bytes.substr(0, end));
  for (const std::string& move : split(bytes.substr(end), "\n")) {
    const std::string written = state.play(move);
    const std::uint64_t key = state.key();
    state.undo();
    const bool listed = with_history(state, [&]<Game G>(const History<G>& history) {
      const auto& position = history.position();
      return G::in_setup(position) || std::ranges::any_of(G::legal_moves(position), [&](auto legal) {
               return G::key(G::play(position, legal)) == key;
             });
    });
    require(listed, "a move that is accepted is legal");
    read_back([&] { return state.play(written); });
    require(state.key() == key, "a move is the same when it is written and read again");
  }
}

void read_games(std::string_view bytes) {
  if (bytes.starts_with(R"({"format")")) {
    Tally tally;
    GameFileReader file(reader_of(bytes));
    while (const auto record = file.next()) tally.add(*record);
    tally.standings();
  }
  const GameRecord record = read_pasted_game(bytes);
  const GameState state =
      read_back([&] { return parse_record(parse_json(json_text(record_json(record)))).replay(); });
  require(state.moves() == record.moves, "a game is the same when it is saved and read again");
  if (!record.study) return;
  const GameRecord again = read_back([&] { return read_pasted_game(json_text(record_json(record))); });
  require(remarks_of(again).size() == remarks_of(record).size(), "and so are its comments and sidelines");
}

void read_exports(std::string_view bytes) {
  GameSource source(reader_of(bytes));
  while (const auto record = source.next()) {
    const GameRecord again = read_back([&] { return read_pasted_game(json_text(record_json(*record))); });
    require(again.moves == record->moves && again.ending == record->ending,
            "a game is the same when it is imported");
  }
  for (const SkippedGame& game : source.skipped()) {
    if (!game.other_kind) throw InputError(game.error);
  }
}

void read_player(std::string_view bytes) {
  const PlayerSpec spec = parse_player_spec(bytes);
  const std::string settings = player_settings(spec);
  require(player_settings(read_back([&] { return parse_player_spec(settings); })) == settings,
          "a player is the same when it is written and read again");
  game_profile("gyges").tuning.with(spec.tuning);
}

/// Both what a front end sends and what an outside engine answers. Nothing is searched, and no file is
/// opened.
void read_ugi(std::string_view bytes) {
  ugi::EngineOptions options{.game = "gyges"};
  ugi::PosedPosition position("start", options);
  TextReader input = reader_of(bytes);
  while (const auto line = input.next_content()) {
    const ugi::Message message = ugi::Message::parse(line->text);
    GameState state = position.state();
    if (message.word == "setoption") {
      const ugi::Message option = ugi::Message::parse(message.rest);
      if (option.word != "net") options.set(option.word, option.rest);
    } else if (message.word == "setpos") {
      position = ugi::PosedPosition(message.rest, options);
    } else if (message.word == "bestmove") {
      state.play(ugi::move_from_engine(message.rest, state.side_to_move()));
    }
  }
  if (position.state().ending()) return;
  Random random(1);
  const SearchReport report{{{Score::draw(), {position.state().random_move(random)}}}};
  require(read_back([&] { return position.bestmove_line(report); }).starts_with("bestmove "),
          "any position can be answered");
}

void read_net(std::string_view bytes) {
  const auto network =
      read_network(std::string(bytes) + samples::blank_weights(), game_profile("rushi").inputs);
  require(network_id(read_back([&] {
                       return read_network(network_bytes(*network), game_profile("rushi").inputs);
                     }).get()) == network_id(network.get()),
          "a network is the same when it is written and read again");
}

void read_and_check_proof(std::string_view bytes) {
  constexpr int kQuickPlies = 3;
  const auto [state, proof] = read_proof(reader_of(bytes));
  const ProofCheck check = check_proof(state, proof);
  if (!check.holds()) throw InputError(check.fault->reason);
  if (proof.plies > kQuickPlies || state.in_setup()) return;
  const Solution solution =
      make_solver(state.game(), {.hash_mib = 1})->solve(state, {.max_plies = proof.plies});
  require(solution.verdict == (proof.mover_wins ? Verdict::win : Verdict::loss),
          "a proof that holds is true");
}

void read_book(std::string_view bytes) {
  const theory::Book book = theory::read_book(theory::with_checksum(std::string(bytes)));
  for (const auto& [key, node] : book.nodes) {
    GameState state(History<gyges::Gyges>(key.position()), key.position().variant);
    for (const std::string& move : theory::written_choice(book, key.position(), node.moves.front()).moves)
      read_back([&] { return state.play(move); });
  }
  require(read_back([&] { return theory::read_book(theory::book_bytes(book)); }).nodes.size() ==
              book.nodes.size(),
          "a book is whole when it is written and read again");
}

}  // namespace

bool Parser::accepts(std::string_view bytes) const {
  try {
    read(bytes);
    return true;
  } catch (const InputError& error) {
    require(*error.what() != '\0', "a refusal gives its cause");
    return false;
  }
}

const std::vector<Parser>& parsers() {
  static const std::vector<Parser> all = {{"positions", read_position, samples::positions},
                                          {"moves", read_moves, samples::moves},
                                          {"games", read_games, samples::games},
                                          {"exports", read_exports, samples::exports},
                                          {"players", read_player, samples::players},
                                          {"ugi", read_ugi, samples::ugi},
                                          {"networks", read_net, samples::networks},
                                          {"proofs", read_and_check_proof, samples::proofs},
                                          {"books", read_book, samples::books}};
  return all;
}

}  // namespace ringside::fuzz
