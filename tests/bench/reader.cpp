#include <fmt/format.h>
#include <tiny_obj_loader.h>

#include <QFileInfo>
#include <QProcess>
#include <cmath>
#include <fstream>

#include "core/math/transforms.h"
#include "tests/bench/bench.h"
#include "ui/document/files.h"
#include "ui/document/model_files.h"

namespace sixspaces::bench {
namespace {

/// Linux only. `reset` starts the count again from what is in use now.
double peakMebibytes(bool reset) {
    if (reset) std::ofstream("/proc/self/clear_refs") << "5";
    std::ifstream status("/proc/self/status");
    double kibibytes = 0;
    for (std::string word; status >> word;) {
        if (word == "VmHWM:") status >> kibibytes;
    }
    return kibibytes / 1024;
}

std::size_t readWithOurs(const QString& path) {
    Progress progress;
    return loadModel(path, progress).mesh->triangleCount();
}

std::size_t readWithTinyobjloader(const QString& path) {
    tinyobj::ObjReader peer;
    peer.ParseFromFile(path.toStdString());
    return peer.GetShapes().at(0).mesh.indices.size() / 3;
}

} // namespace

void writeTestModel(const QString& path, int triangles) {
    const int side = static_cast<int>(std::ceil(std::sqrt(triangles / 2.0)));
    OutputFile file(path);
    for (const std::string_view kind : {"v", "vt", "vn", "f"}) {
        for (int row = 0; row < side; ++row) {
            std::string text;
            for (int column = 0; column < side; ++column) {
                const double round = 360.0 * row / side;
                const double tube = 360.0 * column / side;
                const Vec3 outward(cosDegrees(round), 0, sinDegrees(round));
                const Vec3 normal = cosDegrees(tube) * outward + sinDegrees(tube) * Vec3::UnitY();
                const Vec3 vertex =
                    2 * outward + (0.7 + 0.1 * sinDegrees(7 * round) * cosDegrees(5 * tube)) * normal;
                const auto at = [&](int down, int across) {
                    return (row + down) % side * side + (column + across) % side + 1;
                };
                if (kind == "v")
                    text += fmt::format("v {:.6f} {:.6f} {:.6f}\n", vertex.x(), vertex.y(), vertex.z());
                if (kind == "vt") text += fmt::format("vt {:.6f} {:.6f}\n", round / 360, tube / 360);
                if (kind == "vn")
                    text += fmt::format("vn {:.4f} {:.4f} {:.4f}\n", normal.x(), normal.y(), normal.z());
                if (kind == "f") {
                    text += fmt::format(
                        "f {0}/{0}/{0} {1}/{1}/{1} {2}/{2}/{2}\nf {0}/{0}/{0} {2}/{2}/{2} {3}/{3}/{3}\n", at(0, 0),
                        at(0, 1), at(1, 1), at(1, 0));
                }
            }
            file.write(text);
        }
    }
    file.commit();
}

void reader(const QString& folder) {
    fmt::print("\nOBJ with vt and vn, file to mesh\n{:>10} {:>8} {:>9} {:>14} {:>7} {:>9}\n", "triangles", "MB",
               "ours ms", "tinyobj ms", "ratio", "peak MiB");
    const QString path = folder + "/model.obj";
    for (const int triangles : {28'000, 1'000'000, 10'000'000}) {
        writeTestModel(path, triangles);
        const double before = peakMebibytes(true);
        const std::size_t count = readWithOurs(path);
        const double peak = peakMebibytes(false) - before;
        std::vector<double> ours;
        std::vector<double> theirs;
        for (int run = 0; run < (triangles > 1'000'000 ? 3 : 9); ++run) {
            ours.push_back(millisecondsOf([&] { readWithOurs(path); }));
            theirs.push_back(millisecondsOf([&] {
                if (readWithTinyobjloader(path) != count) throw std::logic_error("the readers disagree");
            }));
        }
        fmt::print("{:>10} {:>8.1f} {:>9.1f} {:>14.1f} {:>6.1f}× {:>9.0f}\n", count,
                   static_cast<double>(QFileInfo(path).size()) / 1e6, median(ours), median(theirs),
                   median(theirs) / median(ours), peak);
    }
}

} // namespace sixspaces::bench
