"""Prints VTK's median milliseconds to a finished frame of six viewports: vtk_viewports.py MODEL.obj solid|wireframe"""
import statistics
import sys
import time

import vtk


def main(path: str, style: str) -> None:
    reader = vtk.vtkOBJReader()
    reader.SetFileName(path)
    reader.Update()
    mesh = reader.GetOutput()
    mesh.GetPointData().Initialize()  # positions only, as ours has
    window = vtk.vtkRenderWindow()
    window.SetSize(1920, 1080)
    window.SetMultiSamples(0)
    cameras = []
    for index in range(6):
        mapper = vtk.vtkPolyDataMapper()
        mapper.SetInputData(mesh)
        mapper.StaticOn()
        actor = vtk.vtkActor()
        actor.SetMapper(mapper)
        if style == "wireframe":
            actor.GetProperty().SetRepresentationToWireframe()
        renderer = vtk.vtkRenderer()
        renderer.AddActor(actor)
        row, column = divmod(index, 3)
        renderer.SetViewport(column / 3, row / 2, (column + 1) / 3, (row + 1) / 2)
        renderer.ResetCamera()
        window.AddRenderer(renderer)
        cameras.append(renderer.GetActiveCamera())
    window.Render()

    times = []
    for _ in range(7):
        start = time.perf_counter()
        for camera in cameras:
            camera.Azimuth(2)
        window.Render()
        window.WaitForCompletion()
        times.append(1000 * (time.perf_counter() - start))
    print(statistics.median(times))


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2])
