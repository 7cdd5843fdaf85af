#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "engine/proof_check.hpp"
#include "engine/text.hpp"
#include "tools/cli/interrupt.hpp"
#include "tools/cli/options.hpp"
#include "tools/cli/output.hpp"
#include "tools/cli/positions.hpp"
#include "tools/inspect/position_header.hpp"
#include "tools/io/json.hpp"
#include "tools/solve/proof_file.hpp"
#include "tools/solve/verdict_text.hpp"

namespace ringside {
namespace {

io::Json check_json(const ProofFile& file, const ProofCheck& check) {
  io::Json json = {{"valid", check.holds()},
                   {"position", cli::position_json(file.state)},
                   {"verdict", file.proof.mover_wins ? "win" : "loss"},
                   {"plies", file.proof.plies},
                   {"nodes", file.proof.nodes.size()},
                   {"fault", nullptr}};
  if (const auto& fault = check.fault) {
    json["fault"] = {{"node", fault->node},
                     {"reason", fault->reason},
                     {"line", fault->line},
                     {"position", fault->position ? io::Json(*fault->position) : io::Json()}};
  }
  return json;
}

std::string check_text(const ProofFile& file, const ProofCheck& check) {
  const std::string claim = win_text(file.state, file.proof.mover_wins, file.proof.plies, false);
  if (!check.fault) {
    return fmt::format("The proof holds: {}. Checked {}.", claim,
                       cli::count_text(file.proof.nodes.size(), "node"));
  }
  const ProofFault& fault = *check.fault;
  std::string text =
      fmt::format("The proof that {} does not hold.\nNode {}: {}", claim, fault.node, fault.reason);
  if (!fault.line.empty()) text += "\nReached by: " + join(fault.line, " ");
  if (fault.position) text += "\nPosition: " + *fault.position;
  return text;
}

int run(const cli::Arguments& arguments) {
  const ProofFile file = read_proof_file(arguments.operands().front());
  const ProofCheck check = check_proof(file.state, file.proof, cli::interrupted);
  if (!check.finished) {
    cli::warn("stopped before the proof was checked");
  } else if (arguments.has("json")) {
    cli::print_json(check_json(file, check));
  } else {
    cli::print_line(position_header(file.state) + '\n' + check_text(file, check));
  }
  return check.holds() ? cli::kSuccess : cli::kFailure;
}

}  // namespace

cli::Command verify_command() {
  return {.name = "verify",
          .summary = "Check a proof with the rules alone",
          .operands = "FILE",
          .flags = cli::json_flag(),
          .details =
              "Checks a file from 'ringside solve --proof': every defence is answered, no line comes back "
              "to a position, and every line ends in a win. If not, it names the first node that fails and "
              "the status is 1. A file may have up to 256 MiB, 4,000,000 nodes and 100 plies.",
          .examples = {"ringside verify proof.json"},
          .run = run};
}

}  // namespace ringside
