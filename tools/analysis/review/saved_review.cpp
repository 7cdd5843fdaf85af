#include <algorithm>

#include "engine/text.hpp"
#include "tools/analysis/review/review.hpp"
#include "tools/records/study.hpp"

namespace ringside {
namespace {

/// Written our way. Throws `InputError` for one that is empty or illegal.
std::vector<std::string> checked_line(GameState state, std::vector<std::string> line) {
  if (line.empty()) throw InputError("a line has no move");
  for (std::string& move : line) move = state.play(move);
  return line;
}

/// The page keeps only the first move of each line.
ReviewedMove read_review_note(const Fields& note, const GameState& before, const std::string& move) {
  const auto line = [&](const char* name, const std::string& first) {
    return checked_line(before, note.has(name) ? note.texts(name) : std::vector{first});
  };
  const auto judgement = std::ranges::find(kJudgementNames, note.required_text("judgement"));
  ReviewedMove reviewed{before.plies() + 1,
                        before.side_to_move(),
                        move,
                        parse_score(*note.find("score")),
                        line("sequel", move),
                        {parse_score(*note.find("best_score")), line("pv", note.required_text("better"))},
                        static_cast<Judgement>(judgement - kJudgementNames.begin())};
  for (const Json& json : note.list("reasons")) {
    const Fields reason(json, "a reason");
    const std::vector<std::string> moves = checked_line(before, reason.texts("line"));
    reviewed.reasons.push_back(
        {reason.text("kind").value_or(""), printable(reason.required_text("text")), moves,
         static_cast<std::size_t>(reason.integer("ply", 0, moves.size() - 1).value_or(0))});
  }
  return reviewed;
}

std::optional<ForcedWin> read_proof_note(const Json* json, const GameState& state) {
  if (json == nullptr || !json->contains("pv")) return std::nullopt;
  const Fields proof(*json, "a proof");
  return ForcedWin{proof.required_text("winner") == "first" ? Side::first : Side::second,
                   static_cast<int>(proof.required_integer("plies")), checked_line(state, proof.texts("pv"))};
}

}  // namespace

Json reasons_json(const ReviewedMove& move) {
  Json reasons = Json::array();
  for (const auto& [kind, text, line, ply] : move.reasons)
    reasons.push_back({{"kind", kind}, {"text", text}, {"line", line}, {"ply", ply}});
  return reasons;
}

GameRecord with_review(const GameReview& review) {
  Study study = Study::of(review.record);
  const std::vector<std::size_t> line = study.set_main_line(review.record);
  study.nodes[0].notes["seed"] = review.seed;
  for (const ReviewedMove& move : review.moves) {
    study.nodes[line[move.number]].notes["review"] = {{"judgement", judgement_text(move.judgement)},
                                                      {"score", score_json(move.score)},
                                                      {"best_score", score_json(move.best.score)},
                                                      {"better", move.best.moves.front()},
                                                      {"reasons", reasons_json(move)},
                                                      {"pv", move.best.moves},
                                                      {"sequel", move.sequel}};
  }
  if (const auto& win = review.forced_win; win && win->plies <= kMaxDepth) {
    study.nodes[line.back()].notes["proof"] = {
        {"winner", side_text(win->winner)}, {"plies", win->plies}, {"pv", win->pv}};
  }
  GameRecord record = review.record;
  record.study = std::make_shared<Study>(std::move(study));
  return record;
}

std::optional<GameReview> saved_review(const GameRecord& record) try {
  if (!record.study || record.moves.empty()) return std::nullopt;
  Study study = *record.study;
  const std::vector<std::size_t> line = study.set_main_line(record);
  const auto notes = [&](std::size_t ply) { return Fields(study.nodes[line[ply]].notes, "a node"); };
  GameReview review{
      .record = record, .complete = true, .seed = notes(0).integer("seed").value_or(0), .was_saved = true};
  GameState state = record.replay();
  review.forced_win = read_proof_note(notes(state.plies()).find("proof"), state);
  for (std::size_t number = state.plies(); number > 0; --number) {
    const Json* note = notes(number).find("review");
    if (note == nullptr) return std::nullopt;
    state.undo();
    review.moves.push_back(read_review_note(Fields(*note, "a review"), state, record.moves[number - 1]));
  }
  std::ranges::reverse(review.moves);
  return review;
} catch (const InputError&) {
  return std::nullopt;
}

}  // namespace ringside
