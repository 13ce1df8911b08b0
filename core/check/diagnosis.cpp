#include "core/check/diagnosis.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "core/check/mistakes.h"
#include "core/scene/matrices.h"
#include "core/scene/validation.h"
#include "core/text/numbers.h"
#include "core/text/words.h"

namespace sixspaces {
namespace {

struct Explanation {
    std::vector<const Mistake*> mistakes;
    Attempt attempt;
    double factor = 1;
};

struct Outcome {
    std::size_t mistakeCount = 0; ///< That it takes to explain the paste; 3 if nothing does.
    std::vector<Explanation> explanations;
};

class Search {
public:
    Search(const Attempt& intended, Role role)
        : intended_(intended), role_(role), mistakes_(knownMistakes(intended)) {
        // One that changes nothing in this scene could be added to any explanation.
        const Mat4 right = intended.matrixFor(role);
        std::erase_if(mistakes_, [&](const Mistake& mistake) {
            const Mat4 wrong = withMistakes(intended, {&mistake}).matrixFor(role);
            return (role != Role::Mvp && mistake.stage != role) || !wrong.allFinite() ||
                   wrong.isApprox(right, 1e-12);
        });
    }

    /// The fewest mistakes that fit, without a common factor if possible.
    Outcome explain(const Pasted& pasted) const {
        for (std::size_t count = 0; count <= 2; ++count) {
            std::vector<Explanation> plain;
            std::vector<Explanation> scaled;
            const auto consider = [&](std::initializer_list<const Mistake*> mistakes) {
                const Attempt attempt = withMistakes(intended_, mistakes);
                const Mat4 matrix = attempt.matrixFor(role_);
                if (pasted.matches(matrix)) return plain.push_back({mistakes, attempt});
                const auto factor = count < 2 ? pasted.multipleOf(matrix) : std::nullopt;
                if (factor && (count == 0 || *factor > 0)) scaled.push_back({mistakes, attempt, *factor});
            };
            if (count == 0) consider({});
            for (auto first = mistakes_.begin(); count > 0 && first != mistakes_.end(); ++first) {
                if (count == 1) consider({&*first});
                for (auto second = first + 1; count == 2 && second != mistakes_.end(); ++second)
                    consider({&*first, &*second});
            }
            if (!plain.empty() || !scaled.empty()) return {count, plain.empty() ? scaled : plain};
        }
        return {3};
    }

private:
    const Attempt& intended_;
    Role role_;
    std::vector<Mistake> mistakes_;
};

std::string differingCells(const Pasted& pasted, const Mat4& right) {
    const Mat4 room = pasted.tolerance(right);
    std::vector<std::string> cells;
    for (int cell = 0; cell < 16; ++cell) {
        const int row = cell / 4;
        const int column = cell % 4;
        if (std::abs(pasted.matrix(row, column) - right(row, column)) <= room(row, column)) continue;
        cells.push_back(fmt::format("[{}][{}] is {}, not {}", row, column, proseText(pasted.matrix(row, column), 6),
                                    proseText(tidied(right(row, column)), 6)));
    }
    return fmt::format("No known mistake, and no pair of them, gives this matrix. By row and column from 0: {}.",
                       fmt::join(cells, "; "));
}

void report(Diagnosis& diagnosis, Role role, const Outcome& outcome) {
    const std::string subject(keyOf(role));
    std::set<std::set<std::pair<Role, std::string_view>>> told;
    bool isWrong = false;
    for (const Explanation& explanation : outcome.explanations) {
        std::set<std::pair<Role, std::string_view>> causes;
        for (const Mistake* mistake : explanation.mistakes) causes.emplace(mistake->stage, mistake->cause);
        if (!told.insert(causes).second) continue;
        for (const Mistake* mistake : explanation.mistakes) {
            diagnosis.findings.push_back(
                {std::string(keyOf(mistake->stage)), mistake->cause, mistake->message, told.size(), subject});
            isWrong = isWrong || !mistake->isHarmless;
        }
        if (explanation.factor == 1) continue;
        isWrong = isWrong || explanation.factor < 0;
        diagnosis.findings.push_back(
            {subject, "scale-factor",
             fmt::format("Every cell is multiplied by {}. {}", proseText(explanation.factor, 3),
                         explanation.factor > 0
                             ? "The divide by w cancels that, so it does no harm."
                             : "That gives w the wrong sign, so everything is clipped. Negate the whole matrix."),
             told.size(), subject});
    }
    const bool isSame = outcome.mistakeCount == 0 && outcome.explanations.front().factor == 1;
    diagnosis.verdict = std::max(diagnosis.verdict, isWrong  ? Verdict::Wrong
                                                    : isSame ? Verdict::Correct
                                                             : Verdict::Equivalent);
}

/// Cells that are right to within rounding become exactly right, so that only real differences show.
Mat4 withoutRounding(const Pasted& pasted, const Mat4& right) {
    return ((pasted.matrix - right).array().abs() <= pasted.tolerance(right).array()).select(right, pasted.matrix);
}

void adopt(std::array<Mat4, 3>& matrices, Role role, const Pasted& pasted, const Attempt& intended,
           const Outcome& outcome) {
    if (role != Role::Mvp) {
        matrices[static_cast<std::size_t>(role)] = withoutRounding(pasted, intended.matrixFor(role));
        return;
    }
    // The faulty stage is shown where it is known. Otherwise P takes the blame, so that clip space is still theirs.
    const Explanation known =
        outcome.explanations.empty() ? Explanation{{}, intended} : outcome.explanations.front();
    if (outcome.mistakeCount == 0 && known.factor == 1) return;
    matrices = known.attempt.matrices;
    const Mat4 modelView = product(matrices[1], matrices[0]);
    if (const auto back = inverse(modelView); back && !pasted.matches(product(matrices[2], modelView)))
        matrices[2] = product(pasted.matrix, *back);
}

std::optional<Scene> sceneWith(Scene scene, std::size_t object, const Attempt& intended,
                               const std::array<Mat4, 3>& matrices) {
    if (matrices[0] != intended.matrices[0] && object < scene.objects.size()) {
        scene.objects[object].transform = {{.kind = StepKind::Matrix, .matrix = matrices[0]}};
        scene.objects[object].parent.clear();
    }
    if (matrices[1] != intended.matrices[1]) scene.camera = {.type = CameraType::Matrix, .matrix = matrices[1]};
    if (matrices[2] != intended.matrices[2] || scene.projection.type == ProjectionType::Oblique)
        scene.projection = {
            .type = ProjectionType::Matrix, .reversedZ = scene.projection.reversedZ, .matrix = matrices[2]};
    return findProblem(scene) ? std::nullopt : std::optional(std::move(scene));
}

} // namespace

Comparison compare(const Scene& intended, std::size_t object, const Submission& submission) {
    const Attempt right(intended, object);
    std::array<Mat4, 3> theirs = right.matrices;
    Diagnosis diagnosis;
    for (const auto& [role, given] : submission) {
        const Search search(right, role);
        Pasted pasted = given;
        Outcome outcome = search.explain(pasted);
        if (given.isAmbiguous && outcome.mistakeCount > 0) {
            const bool wasByRows = !given.byColumns;
            const Pasted other = given.transposed(
                fmt::format("Read {}, since 16 bare numbers do not say, and that is nearer to the intended matrix.",
                            wasByRows ? "column by column" : "row by row"));
            if (Outcome rival = search.explain(other); rival.mistakeCount < outcome.mistakeCount) {
                pasted = other;
                outcome = std::move(rival);
            }
        }
        const bool mayMislead =
            pasted.isAmbiguous && !pasted.byColumns && !pasted.matches(pasted.matrix.transpose());
        diagnosis.notes.push_back(fmt::format(
            "{}: {}{}", keyOf(role), pasted.reading,
            mayMislead ? " OpenGL and WebGL take them column by column, and would get the transpose." : ""));
        if (outcome.explanations.empty()) {
            diagnosis.verdict = Verdict::Wrong;
            diagnosis.findings.push_back({std::string(keyOf(role)), "unknown",
                                          differingCells(pasted, right.matrixFor(role)), 1,
                                          std::string(keyOf(role))});
        } else {
            report(diagnosis, role, outcome);
        }
        adopt(theirs, role, pasted, right, outcome);
    }
    return {std::move(diagnosis), sceneWith(intended, object, right, theirs)};
}

} // namespace sixspaces
