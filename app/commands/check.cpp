#include "app/commands/commands.h"
#include "core/check/recovery.h"
#include "core/check/unseen.h"
#include "core/text/input_error.h"

namespace sixspaces {

int runCheck(const Arguments& arguments) {
    const ReportFormat format = reportFormat(arguments);
    Submission submission;
    for (const Role role : allRoles) {
        if (const auto& given = arguments.pasted[static_cast<std::size_t>(role)])
            submission.emplace_back(role, atPlace("--" + std::string(keyOf(role)),
                                                  [&] { return readPasted(textOrFile(*given), role); }));
    }
    if (arguments.describe && submission.empty())
        throw InputError("--describe", "this needs --model, --view, --projection or --mvp");

    const SceneFile file = loadScene(arguments);
    const std::size_t object = file.display.followed.object;
    Diagnosis diagnosis;
    if (arguments.describe) {
        diagnosis.findings = recover(file.scene, object, submission).findings;
        for (const auto& [role, pasted] : submission)
            diagnosis.notes.push_back(std::string(keyOf(role)) + ": " + pasted.reading);
    } else if (submission.empty()) {
        diagnosis =
            diagnoseVisibility(Snapshot(file.scene, {}), arguments.object ? std::optional(object) : std::nullopt);
    } else {
        diagnosis = compare(file.scene, object, submission).diagnosis;
    }
    writeOutput(arguments, describeDiagnosis(diagnosis, format, !arguments.describe));
    return diagnosis.verdict == Verdict::Wrong ? 1 : 0;
}

} // namespace sixspaces
