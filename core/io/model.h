// What a model reader gives back, and how it reports on the way.
#pragma once

#include <atomic>
#include <exception>
#include <string>
#include <string_view>
#include <vector>

#include "core/scene/mesh.h"

namespace sixspaces {

struct Model {
    SharedMesh mesh;
    std::size_t verticesInFile = 0; ///< Including any that were dropped.
    std::size_t facesInFile = 0;
    std::vector<std::string> warnings; ///< One sentence for each kind of thing ignored or dropped.
};

class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// Shared between a long job and whoever waits for it, on any threads.
struct Progress {
    std::atomic<double> fraction = 0;
    std::atomic<bool> cancelled = false;

    /// Called by the job. Throws Cancelled once it should stop.
    void report(double done) {
        fraction = done;
        if (cancelled) throw Cancelled();
    }
};

/// One word, in any spelling that a program or a person gives a number: "+.5", "2,5", "1.0f", "-1.#IND00".
std::optional<double> numberInModel(std::string_view word);

/// The last step of every reader. Drops, with a warning, any vertex that is not finite and all that uses it.
/// Throws InputError if nothing is left.
Model finishedModel(MeshData data, std::vector<std::string> warnings);

/// Throws InputError if the bytes are a well-known thing other than a model, such as a Git LFS pointer.
void refuseNonModel(std::string_view bytes);

} // namespace sixspaces
