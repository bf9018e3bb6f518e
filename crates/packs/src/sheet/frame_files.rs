//! Makes a sheet of a folder that has one picture for each frame.

use super::animated::sheet_size;
use super::grid::Grid;
use super::{Sheet, SheetOptions, area, picture};
use crate::layer::Layer;
use crate::manifest::NameAndLine;
use crate::problem::Problem;

impl Layer {
    /// Frames that are smaller than the largest are centred.
    pub(crate) fn sheet_of_folder(&self, folder: &NameAndLine, recipe: SheetOptions) -> Result<Sheet, Problem> {
        let (files, (size, frame)) = (self.frame_files(folder), self.measure_folder(folder, recipe)?);
        let mut grid = Grid::clear(size, frame);
        for (index, file) in (0..).zip(&files) {
            let picture = self.load(file, picture::decode)?;
            let own: [u32; 2] = picture.dimensions().into();
            grid.put(index, [0, 1].map(|axis| frame[axis].saturating_sub(own[axis]) / 2), &picture, [0, 0], own);
        }
        Ok(Sheet::new(grid.picture, frame, files.len() as u32, None, recipe))
    }

    pub(crate) fn count_pixels_in_folder(&self, folder: &NameAndLine, recipe: SheetOptions) -> Option<u64> {
        self.measure_folder(folder, recipe).ok().map(|(size, _)| area(size))
    }

    /// The pictures in the folder, in the order of the numbers in their names. It is empty if `folder` is a file.
    pub(crate) fn frame_files(&self, folder: &NameAndLine) -> Vec<NameAndLine> {
        let mut names = self.files.pictures_in(&folder.name);
        alphanumeric_sort::sort_str_slice(&mut names);
        names.into_iter().map(|name| NameAndLine { name: name.into(), line: folder.line }).collect()
    }

    /// The size of the sheet and of a frame, from the headers.
    fn measure_folder(&self, folder: &NameAndLine, recipe: SheetOptions) -> Result<([u32; 2], [u32; 2]), Problem> {
        let (files, mut frame) = (self.frame_files(folder), [0, 0]);
        for file in &files {
            let [width, height] = self.load(file, picture::measure)?;
            frame = [frame[0].max(width), frame[1].max(height)];
        }
        let size = sheet_size(frame, files.len() as u32, recipe);
        let size = size
            .map_err(|fault| self.file_problem(folder, fault.within(|detail| say!("problem-sheet-folder", detail))))?;
        Ok((size, frame))
    }
}
