"""What is read from pixels: keypoints, faces, burnt-in text, blur and flow."""
