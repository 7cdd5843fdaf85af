#include "tools/records/proof_file.hpp"

#include <fmt/core.h>
#include <filesystem>

#include "search/core/limits.hpp"
#include "tools/records/game_record.hpp"
#include "tools/support/json.hpp"
#include "tools/system/files.hpp"

namespace ringside {
namespace {

void append_node(const Proof::Node& node, std::string& text) {
  text += '[';
  for (const Proof::Branch& branch : node) {
    if (&branch != node.data()) text += ',';
    text += "[\"" + branch.move + "\",";  // no move has a character that needs an escape
    text += branch.next == Proof::kEnd ? "null" : std::to_string(branch.next);
    text += ']';
  }
  text += ']';
}

void check_proof_format(const Json& format) {
  if (format == ProofFile::kFormat) return;
  throw InputError(fmt::format("the proof has format {}, and this version of Ringside reads only format {}",
                               quote(json_text(format)), ProofFile::kFormat));
}

/// Takes each node out of the JSON as soon as it is parsed, since JSON values are many times larger.
class NodeCollector {
 public:
  explicit NodeCollector(std::vector<Proof::Node>& nodes) : nodes_(nodes) {}

  /// Says whether the parser should keep the value.
  bool operator()(int depth, Json::parse_event_t event, Json& value) {
    using Event = Json::parse_event_t;
    if (depth == 1 && event == Event::key) field_ = value.get<std::string>();
    if (depth == 1 && event == Event::value && field_ == "format") check_proof_format(value);
    if (depth > 0 && event == Event::object_start) {
      throw InputError("this is not a proof: it has an object inside " +
                       (field_.empty() ? "a list" : quote(field_)));
    }
    if (++events_ > kMostEventsPerNode) throw InputError("this is not a proof: a list is too long");
    if (depth != 2 || field_ != "nodes" || event == Event::array_start) return true;
    add_node(value);
    events_ = 0;
    return false;
  }

 private:
  static constexpr std::size_t kMostEventsPerNode = 1'000'000;  // enough for a branch for every set-up

  void add_node(Json& json) {
    if (nodes_.size() == Proof::kMaxNodes) {
      throw InputError("the proof has more than the limit of " + count_text(Proof::kMaxNodes, "node"));
    }
    if (!json.is_array()) refuse_node();
    Proof::Node node;
    node.reserve(json.size());
    for (Json& branch : json) {
      if (!branch.is_array() || branch.size() != 2 || !branch[0].is_string()) refuse_node();
      const Json& next = branch[1];
      if (!next.is_null() && !(next.is_number_unsigned() && next.get<std::uint64_t>() < Proof::kEnd))
        refuse_node();
      node.push_back({std::move(branch[0].get_ref<std::string&>()),
                      next.is_null() ? Proof::kEnd : next.get<std::uint32_t>()});
    }
    nodes_.push_back(std::move(node));
  }

  [[noreturn]] void refuse_node() const {
    throw InputError(
        fmt::format("node {} must be a list of pairs: a move, and a node's number or null", nodes_.size()));
  }

  std::vector<Proof::Node>& nodes_;
  std::string field_;
  std::size_t events_ = 0;
};

void read_claim(const Json& json, Proof& proof) {
  for (const char* name : {"nodes", "format", "start", "verdict", "plies"}) {
    if (!json.contains(name))
      throw InputError(fmt::format("this is not a proof: it has no field '{}'", name));
  }
  check_proof_format(json["format"]);
  if (!json["nodes"].is_array()) throw InputError("the field 'nodes' must be a list");
  const std::string verdict =
      json["verdict"].is_string() ? lower_case(json["verdict"].get<std::string>()) : "";
  if (verdict != "win" && verdict != "loss")
    throw InputError(R"(the field 'verdict' must be "win" or "loss")");
  const Json& plies = json["plies"];
  if (!plies.is_number_unsigned() || plies.get<std::uint64_t>() > kMaxDepth) {
    throw InputError(
        fmt::format("the field 'plies' must be a whole number up to the limit of {}", kMaxDepth));
  }
  proof.mover_wins = verdict == "win";
  proof.plies = plies.get<int>();
}

/// The fields that lead up to the root are those of a game file.
GameState read_earlier_moves(Json json) {
  json["format"] = GameRecord::kFormat;
  const GameRecord record = parse_record(json);
  if (record.moves.size() > ProofFile::kMaxEarlierMoves) {
    throw InputError("the field 'moves' has more than the limit of " +
                     count_text(ProofFile::kMaxEarlierMoves, "move"));
  }
  GameState state = record.replay();
  if (json.contains("position")) {
    const Json& position = json["position"];
    if (!position.is_string() ||
        GameState(state.game(), state.variant(), position.get<std::string>()).position() !=
            state.position()) {
      throw InputError("the field 'position' is not where 'start' and 'moves' lead");
    }
  }
  return state;
}

}  // namespace

std::string proof_file_text(const GameState& state, const Proof& proof) {
  const Json header = {{"format", ProofFile::kFormat},
                       {"game", state.game()},
                       {"setup_rows", state.variant().setup_rows},
                       {"allow_null_moves", state.variant().allow_null_moves},
                       {"start", state.start()},
                       {"moves", state.moves()},
                       {"position", state.position().value()},
                       {"verdict", proof.mover_wins ? "win" : "loss"},
                       {"plies", proof.plies}};
  std::string text = json_text(header);
  text.pop_back();
  text += R"(,"nodes":[)";
  for (const Proof::Node& node : proof.nodes) {
    text += &node == proof.nodes.data() ? "\n" : ",\n";
    append_node(node, text);
  }
  text += "\n]}\n";
  if (text.size() > ProofFile::kMaxBytes || state.plies() > ProofFile::kMaxEarlierMoves) {
    throw std::runtime_error(fmt::format("the proof is past the limit of {} or of {}",
                                         size_text(ProofFile::kMaxBytes),
                                         count_text(ProofFile::kMaxEarlierMoves, "earlier move")));
  }
  return text;
}

ProofFile read_proof_file(const std::string& path) {
  std::error_code unknown;
  if (std::filesystem::file_size(path, unknown) > ProofFile::kMaxBytes && !unknown) {
    throw InputError(
        fmt::format("{} is larger than the limit of {}", printable(path), size_text(ProofFile::kMaxBytes)));
  }
  return read_proof(open_text(path, ProofFile::kMaxBytes));
}

ProofFile read_proof(TextReader reader) {
  Proof proof;
  NodeCollector collector(proof.nodes);
  std::optional<GameState> state;
  read_json(std::move(reader), ProofFile::kMaxBytes, [&](const std::string& text) {
    Json json = Json::parse(text, std::ref(collector));
    read_claim(json, proof);
    state = read_earlier_moves(json);
    return json;
  });
  return {std::move(*state), std::move(proof)};
}

bool begins_proof_file(std::string_view head) {
  const std::string_view header = head.substr(0, head.find('\n'));
  return header.starts_with(R"({"format":)") && header.ends_with(R"(,"nodes":[)");
}

}  // namespace ringside
