#include <fmt/core.h>

#include "engine/proof_check.hpp"
#include "engine/text.hpp"
#include "tools/cli/output.hpp"
#include "tools/cli/positions.hpp"
#include "tools/records/proof_file.hpp"
#include "tools/records/scores.hpp"
#include "tools/support/report.hpp"

namespace ringside {
namespace {

Json check_json(const ProofFile& file, const ProofCheck& check) {
  Json json = {{"valid", check.holds()},
               {"position", file.state.position()},
               {"verdict", file.proof.mover_wins ? "win" : "loss"},
               {"plies", file.proof.plies},
               {"nodes", file.proof.nodes.size()},
               {"fault", nullptr}};
  if (const auto& fault = check.fault) {
    json["fault"] = {{"node", fault->node},
                     {"reason", fault->reason},
                     {"line", fault->line},
                     {"position", fault->position}};
  }
  return json;
}

std::string check_text(const ProofFile& file, const ProofCheck& check) {
  const std::string claim = win_text(file.state, file.proof.mover_wins, file.proof.plies, false);
  if (!check.fault) {
    return fmt::format("The proof holds: {}. Checked {}.", claim,
                       count_text(file.proof.nodes.size(), "node"));
  }
  const ProofFault& fault = *check.fault;
  std::string text =
      fmt::format("The proof that {} does not hold.\nNode {}: {}", claim, fault.node, fault.reason);
  if (!fault.line.empty()) text += "\nReached by: " + join(fault.line, " ");
  if (fault.position) text += "\nPosition: " + *fault.position;
  return text;
}

int run_verify(const Arguments& arguments) {
  const ProofFile file = read_proof_file(arguments.operands().front());
  const ProofCheck check = check_proof(file.state, file.proof, interrupted);
  if (!check.finished) {
    warn("stopped before the proof was checked");
  } else if (arguments.has("json")) {
    print_json(check_json(file, check));
  } else {
    print_line(position_header(file.state) + '\n' + check_text(file, check));
  }
  return check.holds() ? kSuccess : kFailure;
}

}  // namespace

Command verify_command() {
  return {.name = "verify",
          .summary = "Check a proof with the rules alone",
          .operands = "FILE",
          .flags = json_flag(),
          .details =
              "Checks a file from 'ringside solve --proof': every defence is answered, no line comes back "
              "to a position, and every line ends in a win. If not, it names the first node that fails and "
              "the status is 1. A file may have up to 256 MiB, 4,000,000 nodes and 100 plies.",
          .examples = {"ringside verify proof.json"},
          .run = run_verify};
}

}  // namespace ringside
