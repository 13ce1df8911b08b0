// Every figure is a median, with its rival measured in turn in the same run.
#pragma once

#include <QString>
#include <algorithm>
#include <chrono>
#include <vector>

#include "core/scene/scene.h"

namespace sixspaces::bench {

template <typename Work>
double millisecondsOf(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

inline double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

template <typename Work>
double medianOf(int runs, const Work& work) {
    std::vector<double> times(runs);
    for (double& time : times) time = millisecondsOf(work);
    return median(times);
}

/// A bumpy torus as an exporter would write it, with v, vt, vn and "f a/a/a".
void writeTestModel(const QString& path, int triangles);

Scene crowdOfHouses();

void reportBeside(const std::string& work, double ours, double theirs, const char* peer);
void commandsBesidePeers(const QString& model, const QString& folder);
void dragsBesidePeer(const QString& model);
void launchBesidePeer(const QString& folder);

void commands(const QString& folder);
void sliders();
void reader(const QString& folder);
void largeScenes(const QString& folder);

} // namespace sixspaces::bench
