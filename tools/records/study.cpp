#include "tools/records/study.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/error.hpp"
#include "search/core/limits.hpp"
#include "tools/records/scores.hpp"

namespace ringside {
namespace {

void check_review_note(const Fields& review) {
  if (std::ranges::count(kJudgementNames, review.required_text("judgement")) == 0)
    Fields::refuse("judgement", "one that a review gives");
  for (const char* name : {"score", "best_score"}) {
    if (!review.has(name)) Fields::refuse(name, "a score");
    parse_score(*review.find(name));
  }
  review.required_text("better");
  for (const Json& json : review.list("reasons")) {
    const Fields reason(json, "a reason");
    reason.required_text("text");
    reason.texts("line");
  }
}

/// A record that holds only the `ending` of a node.
GameRecord declared_ending(const Json& ending) {
  const Fields fields(ending, "an ending");
  return parse_record({{"format", GameRecord::kFormat},
                       {"moves", Json::array()},
                       {"result", fields.required_text("result")},
                       {"reason", fields.text("reason")},
                       {"detail", fields.text("detail")}});
}

void check_notes(const Fields& node, const GameState& state) {
  node.text("comment");
  if (const Json* review = node.find("review")) check_review_note(Fields(*review, "a review"));
  if (const Json* json = node.find("proof")) {
    const Fields proof(*json, "a proof");
    const std::string winner = proof.required_text("winner");
    if (winner != "first" && winner != "second") Fields::refuse("winner", "first or second");
    proof.required_integer("plies", 0, kMaxDepth);
  }
  if (const Json* ending = node.find("ending")) {
    const Result declared = declared_ending(*ending).ending->result;
    if (state.ending() && state.ending()->result != declared)
      throw InputError("its ending is not the one that the rules give");
  }
}

std::string comment_of(const StudyNode& node) {
  return Fields(node.notes, "a node").text("comment").value_or("");
}

/// Adds the line that begins with the node `first`.
void add_sideline_text(std::string& text, const Study& study, std::size_t first) {
  const auto add_move = [&](const StudyNode& node) {
    text += node.move;
    if (const std::string comment = comment_of(node); !comment.empty()) text += " {" + comment + '}';
  };
  const StudyNode* node = &study.nodes[first];
  for (add_move(*node); !node->children.empty(); node = &study.nodes[node->children[0]]) {
    text += ' ';
    add_move(study.nodes[node->children[0]]);
    for (std::size_t other = 1; other < node->children.size(); ++other) {
      text += " (";
      add_sideline_text(text, study, node->children[other]);
      text += ')';
    }
  }
}

}  // namespace

std::optional<std::size_t> Study::child(std::size_t node, const std::string& move) const {
  for (const std::size_t index : nodes[node].children) {
    if (nodes[index].move == move) return index;
  }
  return std::nullopt;
}

std::size_t Study::grow(std::size_t node, const std::string& move) {
  if (const auto known = child(node, move)) return *known;
  nodes[node].children.push_back(nodes.size());
  nodes.push_back({move});
  return nodes.size() - 1;
}

std::vector<std::size_t> Study::set_main_line(const GameRecord& record) {
  std::vector<std::size_t> line = {0};
  for (const std::string& move : record.moves) {
    const std::size_t next = grow(line.back(), move);
    std::vector<std::size_t>& children = nodes[line.back()].children;
    const auto place = std::ranges::find(children, next);
    std::rotate(children.begin(), place, place + 1);
    line.push_back(next);
  }
  for (const std::size_t node : line) nodes[node].notes.erase("ending");
  if (record.ending) {
    nodes[line.back()].notes["ending"] = {{"result", result_text(record.ending->result)},
                                          {"reason", reason_text(record.ending->reason)},
                                          {"detail", record.detail}};
  }
  return line;
}

GameRecord Study::main_line(GameState start) const {
  for (const StudyNode* node = nodes.data();; start.play(node->move)) {
    if (const Json* ending = Fields(node->notes, "a node").find("ending")) {
      const GameRecord declared = declared_ending(*ending);
      GameRecord record = GameRecord::of(start);
      record.ending = declared.ending;
      record.detail = declared.detail;
      return record;
    }
    if (node->children.empty()) return GameRecord::of(start);
    node = &nodes[node->children[0]];
  }
}

std::size_t Study::longest_line() const {
  std::vector<std::size_t> plies(nodes.size());
  for (std::size_t node = 0; node < nodes.size(); ++node) {
    for (const std::size_t next : nodes[node].children) plies[next] = plies[node] + 1;
  }
  return std::ranges::max(plies);
}

Study parse_nodes(const Json& nodes, GameState start) {
  if (nodes.empty() || nodes.size() > Study::kMaxMoves + 1)
    Fields::refuse("nodes", fmt::format("a list of the start and at most {} moves", Study::kMaxMoves));
  Study study;
  GameState state = std::move(start);
  std::vector<std::size_t> path = {0};
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    try {
      const Fields node(nodes[index], "a node");
      if (index > 0) {
        const std::size_t parent = node.required_integer("parent");
        for (; path.size() > 1 && path.back() != parent; path.pop_back()) state.undo();
        if (path.back() != parent) Fields::refuse("parent", "the node before, or one that leads to it");
        if (study.grow(parent, state.play(node.required_text("move"))) != index)
          throw InputError("its parent has this move already");
        path.push_back(index);
      }
      check_notes(node, state);
      Json& notes = study.nodes[index].notes = nodes[index];
      notes.erase("parent");
      notes.erase("move");
    } catch (const InputError& error) {
      throw InputError(fmt::format("node {} of the study: {}", index, error.what()));
    }
  }
  return study;
}

Study parse_study(const Json& json, GameRecord record) {
  const Fields fields(json, "a study");
  fields.check_format(Study::kFormat);
  record.moves.clear();
  Study study = parse_nodes(fields.list("nodes"), record.replay());
  study.name = fields.text("name").value_or("");
  return study;
}

Json study_json(const Study& study) {
  Json nodes = Json::array();
  std::vector<std::pair<std::size_t, std::size_t>> waiting = {{0, 0}};  // a node, and its parent's place
  while (!waiting.empty()) {
    const auto [index, parent] = waiting.back();
    waiting.pop_back();
    const StudyNode& node = study.nodes[index];
    for (std::size_t left = node.children.size(); left > 0; --left)
      waiting.emplace_back(node.children[left - 1], nodes.size());
    nodes.push_back(index == 0 ? Json::object() : Json{{"parent", parent}, {"move", node.move}});
    nodes.back().update(node.notes);
  }
  return {{"format", Study::kFormat}, {"name", study.name}, {"nodes", nodes}};
}

std::vector<Remarks> remarks_of(const GameRecord& record) {
  Study study = Study::of(record);
  const std::vector<std::size_t> line = study.set_main_line(record);
  std::vector<Remarks> all;
  for (std::size_t ply = 0; ply < line.size(); ++ply) {
    const StudyNode& node = study.nodes[line[ply]];
    Remarks remarks{ply, comment_of(node)};
    for (const std::size_t next : node.children) {
      if (ply + 1 == line.size() || next != line[ply + 1])
        add_sideline_text(remarks.sidelines.emplace_back(), study, next);
    }
    if (!remarks.comment.empty() || !remarks.sidelines.empty()) all.push_back(std::move(remarks));
  }
  return all;
}

}  // namespace ringside
