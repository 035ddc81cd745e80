<?xml version="1.0"?>
<net name="Model3" version="11">
	<layers>
		<layer id="0" name="measures.1" type="Parameter" version="opset1">
			<data shape="1,?,2,200" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="measures.1">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="detail.1" type="Parameter" version="opset1">
			<data shape="1,?,2,67" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="detail.1">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>67</dim>
				</port>
			</output>
		</layer>
		<layer id="2" name="seen.1" type="Parameter" version="opset1">
			<data shape="1,?,2,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="seen.1">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="20" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="20" />
			</output>
		</layer>
		<layer id="4" name="aten::sub/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="5" name="self.mean_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="200" offset="8" size="400" />
			<output>
				<port id="0" precision="FP16" names="self.mean">
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="self.mean" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>200</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="aten::sub/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>200</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="aten::sub/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>200</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>200</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="21">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="9" name="self.spread_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="200" offset="408" size="400" />
			<output>
				<port id="0" precision="FP16" names="self.spread">
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="self.spread" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>200</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="aten::div/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>200</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>200</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="22">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="23" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="808" size="8" />
			<output>
				<port id="0" precision="I64" names="23" />
			</output>
		</layer>
		<layer id="13" name="aten::clamp/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="14" name="aten::clamp/Maximum" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>200</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="24" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="816" size="8" />
			<output>
				<port id="0" precision="I64" names="24" />
			</output>
		</layer>
		<layer id="16" name="aten::clamp/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="17" name="aten::clamp/Minimum" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>200</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="25,input.1">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="self.measures.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 200" offset="824" size="51200" />
			<output>
				<port id="0" precision="FP16" names="self.measures.weight">
					<dim>128</dim>
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="self.measures.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>200</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>200</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="__module.measures/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>200</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>200</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="self.measures.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="52024" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.measures.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="self.measures.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="__module.measures/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="118,hands.1">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="29" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="29" />
			</output>
		</layer>
		<layer id="25" name="aten::add/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="26" name="self.detail_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 67" offset="52280" size="17152" />
			<output>
				<port id="0" precision="FP16" names="self.detail">
					<dim>128</dim>
					<dim>67</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="self.detail" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>67</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>67</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>67</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>67</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="28">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="aten::add/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="30,input.3">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="31,input.5">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="self.shape.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 128" offset="69432" size="32768" />
			<output>
				<port id="0" precision="FP16" names="self.shape.weight">
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="self.shape.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="__module.shape/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="self.shape.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="102200" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.shape.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="36" name="self.shape.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="__module.shape/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="121,input.7">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="124" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="124" />
			</output>
		</layer>
		<layer id="39" name="__module.hand/aten::add/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="40" name="Constant_4922" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="102456" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="__module.hand.norm/prim::ListConstruct/SequenceMark/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="136">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="__module.hand.norm/aten::layer_norm/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="Constant_5175" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="102464" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="Squeeze_5176" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" />
			</output>
		</layer>
		<layer id="45" name="__module.hand.norm/aten::layer_norm/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="102472" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="46" name="__module.hand.norm/aten::layer_norm/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="102476" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="47" name="__module.hand.norm/aten::layer_norm/Range" type="Range" version="opset4">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="__module.hand.norm/aten::layer_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="__module.hand.norm/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="self.hand.norm.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="102480" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.hand.norm.weight">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="self.hand.norm.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="__module.hand.norm/aten::layer_norm/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="__module.hand.norm/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="54" name="self.hand.norm.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="102736" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.hand.norm.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="self.hand.norm.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="__module.hand.norm/aten::layer_norm/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="__module.hand.norm/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="137">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="58" name="__module.hand/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="138">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="Constant_3374" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="102992" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="__module.hand/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="140,input.9">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="self.hand.time.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 1, 5, 1" offset="103024" size="1280" />
			<output>
				<port id="0" precision="FP16" names="self.hand.time.weight">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="self.hand.time.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="__module.hand.time/aten::_convolution/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104304" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="__module.hand.time/aten::_convolution/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="__module.hand.time/aten::_convolution/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="102472" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="66" name="__module.hand.time/aten::_convolution/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="102472" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="67" name="__module.hand.time/aten::_convolution/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32" />
			</output>
		</layer>
		<layer id="68" name="__module.hand.time/aten::_convolution/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="__module.hand.time/aten::_convolution/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="Constant_3413" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="102476" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="__module.hand.time/aten::_convolution/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104308" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="__module.hand.time/aten::_convolution/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104312" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="__module.hand.time/aten::_convolution/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104316" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="Constant_3423" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="102464" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="__module.hand.time/aten::_convolution/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="__module.hand.time/aten::_convolution/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="__module.hand.time/aten::_convolution/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="__module.hand.time/aten::_convolution/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 0" pads_end="2, 0" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="self.hand.time.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="104320" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.hand.time.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="self.hand.time.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="__module.hand.time/aten::_convolution/Constant_6" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104316" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="__module.hand.time/aten::_convolution/ShapeOf_1" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="__module.hand.time/aten::_convolution/ShapeOf_2" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="__module.hand.time/aten::_convolution/ShapeOf_3" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="__module.hand.time/aten::_convolution/Constant_7" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104308" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="__module.hand.time/aten::_convolution/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="__module.hand.time/aten::_convolution/Broadcast" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="__module.hand.time/aten::_convolution/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="__module.hand.time/aten::_convolution/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="__module.hand.time/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="147">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="Constant_3496" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="104576" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="__module.hand/aten::permute/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="149,input.11">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="self.hand.widen.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="256, 128" offset="104608" size="65536" />
			<output>
				<port id="0" precision="FP16" names="self.hand.widen.weight">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="self.hand.widen.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="__module.hand.widen/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="self.hand.widen.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="256" offset="170144" size="512" />
			<output>
				<port id="0" precision="FP16" names="self.hand.widen.bias">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="self.hand.widen.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="__module.hand.widen/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="152,input.13">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="__module.hand/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="153,input.15">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="self.hand.narrow.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 256" offset="170656" size="65536" />
			<output>
				<port id="0" precision="FP16" names="self.hand.narrow.weight">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="self.hand.narrow.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="__module.hand.narrow/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="self.hand.narrow.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128" offset="236192" size="256" />
			<output>
				<port id="0" precision="FP16" names="self.hand.narrow.bias">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="self.hand.narrow.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="__module.hand.narrow/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="156,change.1">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="106" name="__module.hand/aten::add/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="__module.hand/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="157">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="34,hands">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="Constant_3532" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="102464" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="Constant_3534" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="236448" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="Constant_3536" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="Constant_3530" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="102464" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="aten::slice/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="39">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="Constant_3546" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="102464" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="Constant_3548" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="236448" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="Constant_3550" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="Constant_3544" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="118" name="aten::slice/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="44">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="Constant_3560" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="102464" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="Constant_3562" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="Constant_3564" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="Constant_3558" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="236456" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="aten::slice/Slice_2" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="49,left">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="65" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="65" />
			</output>
		</layer>
		<layer id="125" name="aten::add/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="126" name="Constant_3574" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="102464" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="Constant_3576" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="236448" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="Constant_3578" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="Constant_3572" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="102464" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="aten::slice/Slice_3" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="54">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="Constant_3588" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="102464" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="Constant_3590" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="236448" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="Constant_3592" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="Constant_3586" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="aten::slice/Slice_4" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="59">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="Constant_3602" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="Constant_3604" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="236448" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="Constant_3606" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="Constant_3600" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="236456" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="aten::slice/Slice_5" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="64,right">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="aten::add/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="66">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="67" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="67" />
			</output>
		</layer>
		<layer id="144" name="aten::sub/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="145" name="aten::sub/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="aten::sub/Subtract_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="68">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="aten::abs/Abs" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="69">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="148" name="aten::cat/Concat" type="Concat" version="opset1">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="72,input.17">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="self.join.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="192, 256" offset="236464" size="98304" />
			<output>
				<port id="0" precision="FP16" names="self.join.weight">
					<dim>192</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="self.join.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="__module.join/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="self.join.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="192" offset="334768" size="384" />
			<output>
				<port id="0" precision="FP16" names="self.join.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="self.join.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="__module.join/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="160,input.19">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="163" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="163" />
			</output>
		</layer>
		<layer id="156" name="__module.blocks.0/aten::add/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="157" name="Constant_4927" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="335152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="__module.blocks.0.norm/prim::ListConstruct/SequenceMark/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="175">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="__module.blocks.0.norm/aten::layer_norm/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="Constant_5173" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="102464" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="161" name="Squeeze_5174" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" />
			</output>
		</layer>
		<layer id="162" name="__module.blocks.0.norm/aten::layer_norm/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="102472" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="163" name="__module.blocks.0.norm/aten::layer_norm/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="102476" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="164" name="__module.blocks.0.norm/aten::layer_norm/Range" type="Range" version="opset4">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="__module.blocks.0.norm/aten::layer_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="__module.blocks.0.norm/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="self.blocks.0.norm.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="192" offset="335160" size="384" />
			<output>
				<port id="0" precision="FP16" names="self.blocks.0.norm.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="self.blocks.0.norm.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="__module.blocks.0.norm/aten::layer_norm/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="__module.blocks.0.norm/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="self.blocks.0.norm.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="192" offset="335544" size="384" />
			<output>
				<port id="0" precision="FP16" names="self.blocks.0.norm.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="self.blocks.0.norm.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="__module.blocks.0.norm/aten::layer_norm/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="__module.blocks.0.norm/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="176">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="Constant_3641" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="102464" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="Constant_3643" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="236448" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="Constant_3645" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="Constant_3639" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="102464" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="aten::slice/Slice_6" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="78">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="Constant_3655" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="102464" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="Constant_3657" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="236448" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="Constant_3659" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="Constant_3653" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="aten::slice/Slice_7" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="83">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="Constant_3669" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="102464" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="Constant_3671" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="Constant_3673" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="Constant_3667" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="236456" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="189" name="aten::slice/Slice_8" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="88">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="Constant_3683" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="102464" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="Constant_3685" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="236448" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="Constant_3687" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="Constant_3681" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="102464" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="aten::slice/Slice_9" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="93">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="Constant_3697" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="102464" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="Constant_3699" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="236448" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="Constant_3701" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="Constant_3695" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="aten::slice/Slice_10" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="98">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="Constant_3711" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="Constant_3713" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="236448" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="Constant_3715" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="0" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="Constant_3709" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="236456" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="204" name="aten::slice/Slice_11" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="103">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="205" name="aten::maximum/Maximum" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="104,seen">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="__module.blocks.0/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="177">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="Constant_3770" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="102992" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="__module.blocks.0/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="179,input.21">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="self.blocks.0.time.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="192, 1, 5, 1" offset="335928" size="1920" />
			<output>
				<port id="0" precision="FP16" names="self.blocks.0.time.weight">
					<dim>192</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="self.blocks.0.time.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="211" name="__module.blocks.0.time/aten::_convolution/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="337848" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="__module.blocks.0.time/aten::_convolution/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="__module.blocks.0.time/aten::_convolution/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="102472" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="214" name="__module.blocks.0.time/aten::_convolution/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="102472" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="215" name="__module.blocks.0.time/aten::_convolution/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32" />
			</output>
		</layer>
		<layer id="216" name="__module.blocks.0.time/aten::_convolution/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="__module.blocks.0.time/aten::_convolution/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="Constant_3809" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="102476" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="__module.blocks.0.time/aten::_convolution/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104308" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="__module.blocks.0.time/aten::_convolution/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104312" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="__module.blocks.0.time/aten::_convolution/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104316" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="Constant_3819" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="102464" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="__module.blocks.0.time/aten::_convolution/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="__module.blocks.0.time/aten::_convolution/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="__module.blocks.0.time/aten::_convolution/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="__module.blocks.0.time/aten::_convolution/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 0" pads_end="2, 0" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="self.blocks.0.time.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="192" offset="337852" size="384" />
			<output>
				<port id="0" precision="FP16" names="self.blocks.0.time.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="self.blocks.0.time.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="__module.blocks.0.time/aten::_convolution/Constant_6" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104316" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="__module.blocks.0.time/aten::_convolution/ShapeOf_1" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="__module.blocks.0.time/aten::_convolution/ShapeOf_2" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="232" name="__module.blocks.0.time/aten::_convolution/ShapeOf_3" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="233" name="__module.blocks.0.time/aten::_convolution/Constant_7" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104308" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="234" name="__module.blocks.0.time/aten::_convolution/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="__module.blocks.0.time/aten::_convolution/Broadcast" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="__module.blocks.0.time/aten::_convolution/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="__module.blocks.0.time/aten::_convolution/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="__module.blocks.0.time/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="186">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="Constant_3892" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="104576" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="__module.blocks.0/aten::permute/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="188,input.23">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="self.blocks.0.widen.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="384, 192" offset="338236" size="147456" />
			<output>
				<port id="0" precision="FP16" names="self.blocks.0.widen.weight">
					<dim>384</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="self.blocks.0.widen.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="__module.blocks.0.widen/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="self.blocks.0.widen.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="384" offset="485692" size="768" />
			<output>
				<port id="0" precision="FP16" names="self.blocks.0.widen.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="self.blocks.0.widen.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="__module.blocks.0.widen/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="191,input.25">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="__module.blocks.0/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="192,input.27">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="self.blocks.0.narrow.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="192, 384" offset="486460" size="147456" />
			<output>
				<port id="0" precision="FP16" names="self.blocks.0.narrow.weight">
					<dim>192</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="self.blocks.0.narrow.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="__module.blocks.0.narrow/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="self.blocks.0.narrow.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="192" offset="633916" size="384" />
			<output>
				<port id="0" precision="FP16" names="self.blocks.0.narrow.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="self.blocks.0.narrow.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="__module.blocks.0.narrow/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="195,change.3">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="254" name="__module.blocks.0/aten::add/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="255" name="__module.blocks.0/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="196,input.29">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="199" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="199" />
			</output>
		</layer>
		<layer id="257" name="__module.blocks.1/aten::add/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="258" name="Constant_4932" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="335152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="__module.blocks.1.norm/prim::ListConstruct/SequenceMark/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="211">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="__module.blocks.1.norm/aten::layer_norm/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="Constant_5171" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="102464" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="Squeeze_5172" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" />
			</output>
		</layer>
		<layer id="263" name="__module.blocks.1.norm/aten::layer_norm/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="102472" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="264" name="__module.blocks.1.norm/aten::layer_norm/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="102476" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="265" name="__module.blocks.1.norm/aten::layer_norm/Range" type="Range" version="opset4">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="266" name="__module.blocks.1.norm/aten::layer_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="267" name="__module.blocks.1.norm/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="self.blocks.1.norm.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="192" offset="634300" size="384" />
			<output>
				<port id="0" precision="FP16" names="self.blocks.1.norm.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="269" name="self.blocks.1.norm.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="__module.blocks.1.norm/aten::layer_norm/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="__module.blocks.1.norm/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="self.blocks.1.norm.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="192" offset="634684" size="384" />
			<output>
				<port id="0" precision="FP16" names="self.blocks.1.norm.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="self.blocks.1.norm.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="__module.blocks.1.norm/aten::layer_norm/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="__module.blocks.1.norm/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="212">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="__module.blocks.1/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="213">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="Constant_3965" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="102992" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="__module.blocks.1/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="215,input.31">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="279" name="self.blocks.1.time.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="192, 1, 5, 1" offset="635068" size="1920" />
			<output>
				<port id="0" precision="FP16" names="self.blocks.1.time.weight">
					<dim>192</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="280" name="self.blocks.1.time.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="__module.blocks.1.time/aten::_convolution/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="337848" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="__module.blocks.1.time/aten::_convolution/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="__module.blocks.1.time/aten::_convolution/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="102472" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="284" name="__module.blocks.1.time/aten::_convolution/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="102472" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="285" name="__module.blocks.1.time/aten::_convolution/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32" />
			</output>
		</layer>
		<layer id="286" name="__module.blocks.1.time/aten::_convolution/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="287" name="__module.blocks.1.time/aten::_convolution/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="288" name="Constant_4004" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="102476" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="__module.blocks.1.time/aten::_convolution/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104308" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="__module.blocks.1.time/aten::_convolution/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104312" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="__module.blocks.1.time/aten::_convolution/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104316" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="Constant_4014" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="102464" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="__module.blocks.1.time/aten::_convolution/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="__module.blocks.1.time/aten::_convolution/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="__module.blocks.1.time/aten::_convolution/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="__module.blocks.1.time/aten::_convolution/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 0" pads_end="2, 0" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="self.blocks.1.time.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="192" offset="636988" size="384" />
			<output>
				<port id="0" precision="FP16" names="self.blocks.1.time.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="self.blocks.1.time.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="__module.blocks.1.time/aten::_convolution/Constant_6" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104316" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="__module.blocks.1.time/aten::_convolution/ShapeOf_1" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="__module.blocks.1.time/aten::_convolution/ShapeOf_2" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="__module.blocks.1.time/aten::_convolution/ShapeOf_3" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="__module.blocks.1.time/aten::_convolution/Constant_7" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104308" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="__module.blocks.1.time/aten::_convolution/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="__module.blocks.1.time/aten::_convolution/Broadcast" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="__module.blocks.1.time/aten::_convolution/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="__module.blocks.1.time/aten::_convolution/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="__module.blocks.1.time/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="222">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="309" name="Constant_4087" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="104576" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="__module.blocks.1/aten::permute/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="224,input.33">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="self.blocks.1.widen.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="384, 192" offset="637372" size="147456" />
			<output>
				<port id="0" precision="FP16" names="self.blocks.1.widen.weight">
					<dim>384</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="self.blocks.1.widen.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="__module.blocks.1.widen/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="self.blocks.1.widen.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="384" offset="784828" size="768" />
			<output>
				<port id="0" precision="FP16" names="self.blocks.1.widen.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="self.blocks.1.widen.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="__module.blocks.1.widen/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="227,input.35">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="__module.blocks.1/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="228,input.37">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="self.blocks.1.narrow.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="192, 384" offset="785596" size="147456" />
			<output>
				<port id="0" precision="FP16" names="self.blocks.1.narrow.weight">
					<dim>192</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="self.blocks.1.narrow.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="__module.blocks.1.narrow/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="self.blocks.1.narrow.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="192" offset="933052" size="384" />
			<output>
				<port id="0" precision="FP16" names="self.blocks.1.narrow.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="self.blocks.1.narrow.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="__module.blocks.1.narrow/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="231,change.5">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="__module.blocks.1/aten::add/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="__module.blocks.1/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="232,input.39">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="235" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="0" size="8" />
			<output>
				<port id="0" precision="I64" names="235" />
			</output>
		</layer>
		<layer id="327" name="__module.blocks.2/aten::add/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="328" name="Constant_4937" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="335152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="__module.blocks.2.norm/prim::ListConstruct/SequenceMark/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="247">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="__module.blocks.2.norm/aten::layer_norm/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="Constant_5169" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="102464" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="Squeeze_5170" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" />
			</output>
		</layer>
		<layer id="333" name="__module.blocks.2.norm/aten::layer_norm/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="102472" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="334" name="__module.blocks.2.norm/aten::layer_norm/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="102476" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="335" name="__module.blocks.2.norm/aten::layer_norm/Range" type="Range" version="opset4">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="__module.blocks.2.norm/aten::layer_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="__module.blocks.2.norm/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="self.blocks.2.norm.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="192" offset="933436" size="384" />
			<output>
				<port id="0" precision="FP16" names="self.blocks.2.norm.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="339" name="self.blocks.2.norm.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="__module.blocks.2.norm/aten::layer_norm/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="__module.blocks.2.norm/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="self.blocks.2.norm.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="192" offset="933820" size="384" />
			<output>
				<port id="0" precision="FP16" names="self.blocks.2.norm.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="self.blocks.2.norm.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="344" name="__module.blocks.2.norm/aten::layer_norm/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="345" name="__module.blocks.2.norm/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="248">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="346" name="__module.blocks.2/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="249">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="Constant_4160" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="102992" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="__module.blocks.2/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="251,input.41">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="self.blocks.2.time.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="192, 1, 5, 1" offset="934204" size="1920" />
			<output>
				<port id="0" precision="FP16" names="self.blocks.2.time.weight">
					<dim>192</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="self.blocks.2.time.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="__module.blocks.2.time/aten::_convolution/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="337848" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="__module.blocks.2.time/aten::_convolution/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="353" name="__module.blocks.2.time/aten::_convolution/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="102472" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="354" name="__module.blocks.2.time/aten::_convolution/Constant_2" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="102472" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="355" name="__module.blocks.2.time/aten::_convolution/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32" />
			</output>
		</layer>
		<layer id="356" name="__module.blocks.2.time/aten::_convolution/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="__module.blocks.2.time/aten::_convolution/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="358" name="Constant_4199" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="102476" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="359" name="__module.blocks.2.time/aten::_convolution/Constant_3" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104308" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="360" name="__module.blocks.2.time/aten::_convolution/Constant_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104312" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="361" name="__module.blocks.2.time/aten::_convolution/Constant_5" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104316" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="Constant_4209" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="102464" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="__module.blocks.2.time/aten::_convolution/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="__module.blocks.2.time/aten::_convolution/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="365" name="__module.blocks.2.time/aten::_convolution/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="366" name="__module.blocks.2.time/aten::_convolution/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 0" pads_end="2, 0" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="367" name="self.blocks.2.time.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="192" offset="936124" size="384" />
			<output>
				<port id="0" precision="FP16" names="self.blocks.2.time.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="self.blocks.2.time.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="__module.blocks.2.time/aten::_convolution/Constant_6" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104316" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="__module.blocks.2.time/aten::_convolution/ShapeOf_1" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="__module.blocks.2.time/aten::_convolution/ShapeOf_2" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="__module.blocks.2.time/aten::_convolution/ShapeOf_3" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="__module.blocks.2.time/aten::_convolution/Constant_7" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="104308" size="4" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="__module.blocks.2.time/aten::_convolution/Subtract" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="__module.blocks.2.time/aten::_convolution/Broadcast" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="__module.blocks.2.time/aten::_convolution/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="377" name="__module.blocks.2.time/aten::_convolution/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="__module.blocks.2.time/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="258">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="379" name="Constant_4282" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="104576" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="__module.blocks.2/aten::permute/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="260,input.43">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="381" name="self.blocks.2.widen.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="384, 192" offset="936508" size="147456" />
			<output>
				<port id="0" precision="FP16" names="self.blocks.2.widen.weight">
					<dim>384</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="self.blocks.2.widen.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="__module.blocks.2.widen/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="self.blocks.2.widen.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="384" offset="1083964" size="768" />
			<output>
				<port id="0" precision="FP16" names="self.blocks.2.widen.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="self.blocks.2.widen.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="__module.blocks.2.widen/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="263,input.45">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="__module.blocks.2/aten::silu/Swish" type="Swish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="264,input.47">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="self.blocks.2.narrow.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="192, 384" offset="1084732" size="147456" />
			<output>
				<port id="0" precision="FP16" names="self.blocks.2.narrow.weight">
					<dim>192</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="self.blocks.2.narrow.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="390" name="__module.blocks.2.narrow/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>384</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="391" name="self.blocks.2.narrow.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="192" offset="1232188" size="384" />
			<output>
				<port id="0" precision="FP16" names="self.blocks.2.narrow.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="392" name="self.blocks.2.narrow.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="__module.blocks.2.narrow/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="267,change">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="__module.blocks.2/aten::add/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="395" name="__module.blocks.2/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="268,input.49">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="Constant_4942" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="335152" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="__module.norm/prim::ListConstruct/SequenceMark/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="274">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="__module.norm/aten::layer_norm/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="Constant_5167" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="102464" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="Squeeze_5168" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" />
			</output>
		</layer>
		<layer id="401" name="__module.norm/aten::layer_norm/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="102472" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="402" name="__module.norm/aten::layer_norm/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="102476" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="403" name="__module.norm/aten::layer_norm/Range" type="Range" version="opset4">
			<data output_type="i32" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="__module.norm/aten::layer_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="__module.norm/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="self.norm.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="192" offset="1232572" size="384" />
			<output>
				<port id="0" precision="FP16" names="self.norm.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="self.norm.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="408" name="__module.norm/aten::layer_norm/ConvertLike" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="__module.norm/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="self.norm.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="192" offset="1232956" size="384" />
			<output>
				<port id="0" precision="FP16" names="self.norm.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="self.norm.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="__module.norm/aten::layer_norm/ConvertLike_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="__module.norm/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="275,input">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="self.out.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="256, 192" offset="1233340" size="98304" />
			<output>
				<port id="0" precision="FP16" names="self.out.weight">
					<dim>256</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="self.out.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="__module.out/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="417" name="self.out.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="256" offset="1331644" size="512" />
			<output>
				<port id="0" precision="FP16" names="self.out.bias">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="self.out.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="__module.out/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="278">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="self.gate.weight_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 192" offset="1332156" size="384" />
			<output>
				<port id="0" precision="FP16" names="self.gate.weight">
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="self.gate.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="__module.gate/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="423" name="self.gate.bias_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1" offset="1332540" size="2" />
			<output>
				<port id="0" precision="FP16" names="self.gate.bias">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="424" name="self.gate.bias" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="__module.gate/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="281">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="aten::sigmoid/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="111">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="112">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="aten::mul/Multiply_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="113">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="114" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="236456" size="8" />
			<output>
				<port id="0" precision="I64" names="114" />
			</output>
		</layer>
		<layer id="430" name="aten::squeeze/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>1</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="Result_4360" type="Result" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>256</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="8" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="28" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="58" to-port="1" />
		<edge from-layer="2" from-port="0" to-layer="179" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="194" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="108" to-port="1" />
		<edge from-layer="3" from-port="0" to-layer="4" to-port="0" />
		<edge from-layer="4" from-port="1" to-layer="7" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="6" to-port="0" />
		<edge from-layer="6" from-port="1" to-layer="7" to-port="1" />
		<edge from-layer="7" from-port="2" to-layer="8" to-port="1" />
		<edge from-layer="8" from-port="2" to-layer="11" to-port="0" />
		<edge from-layer="9" from-port="0" to-layer="10" to-port="0" />
		<edge from-layer="10" from-port="1" to-layer="11" to-port="1" />
		<edge from-layer="11" from-port="2" to-layer="14" to-port="0" />
		<edge from-layer="12" from-port="0" to-layer="13" to-port="0" />
		<edge from-layer="13" from-port="1" to-layer="14" to-port="1" />
		<edge from-layer="14" from-port="2" to-layer="17" to-port="0" />
		<edge from-layer="15" from-port="0" to-layer="16" to-port="0" />
		<edge from-layer="16" from-port="1" to-layer="17" to-port="1" />
		<edge from-layer="17" from-port="2" to-layer="20" to-port="0" />
		<edge from-layer="18" from-port="0" to-layer="19" to-port="0" />
		<edge from-layer="19" from-port="1" to-layer="20" to-port="1" />
		<edge from-layer="20" from-port="2" to-layer="23" to-port="0" />
		<edge from-layer="21" from-port="0" to-layer="22" to-port="0" />
		<edge from-layer="22" from-port="1" to-layer="23" to-port="1" />
		<edge from-layer="23" from-port="2" to-layer="30" to-port="0" />
		<edge from-layer="24" from-port="0" to-layer="25" to-port="0" />
		<edge from-layer="25" from-port="1" to-layer="29" to-port="0" />
		<edge from-layer="26" from-port="0" to-layer="27" to-port="0" />
		<edge from-layer="27" from-port="1" to-layer="28" to-port="1" />
		<edge from-layer="28" from-port="2" to-layer="29" to-port="1" />
		<edge from-layer="29" from-port="2" to-layer="30" to-port="1" />
		<edge from-layer="30" from-port="2" to-layer="31" to-port="0" />
		<edge from-layer="31" from-port="1" to-layer="34" to-port="0" />
		<edge from-layer="32" from-port="0" to-layer="33" to-port="0" />
		<edge from-layer="33" from-port="1" to-layer="34" to-port="1" />
		<edge from-layer="34" from-port="2" to-layer="37" to-port="0" />
		<edge from-layer="35" from-port="0" to-layer="36" to-port="0" />
		<edge from-layer="36" from-port="1" to-layer="37" to-port="1" />
		<edge from-layer="37" from-port="2" to-layer="107" to-port="0" />
		<edge from-layer="37" from-port="2" to-layer="49" to-port="0" />
		<edge from-layer="38" from-port="0" to-layer="39" to-port="0" />
		<edge from-layer="39" from-port="1" to-layer="106" to-port="0" />
		<edge from-layer="40" from-port="0" to-layer="41" to-port="0" />
		<edge from-layer="41" from-port="1" to-layer="42" to-port="0" />
		<edge from-layer="42" from-port="1" to-layer="44" to-port="0" />
		<edge from-layer="43" from-port="0" to-layer="44" to-port="1" />
		<edge from-layer="44" from-port="2" to-layer="47" to-port="0" />
		<edge from-layer="45" from-port="0" to-layer="47" to-port="1" />
		<edge from-layer="46" from-port="0" to-layer="47" to-port="2" />
		<edge from-layer="46" from-port="0" to-layer="48" to-port="1" />
		<edge from-layer="47" from-port="3" to-layer="48" to-port="0" />
		<edge from-layer="48" from-port="2" to-layer="49" to-port="1" />
		<edge from-layer="49" from-port="2" to-layer="53" to-port="0" />
		<edge from-layer="50" from-port="0" to-layer="51" to-port="0" />
		<edge from-layer="51" from-port="1" to-layer="52" to-port="0" />
		<edge from-layer="52" from-port="1" to-layer="53" to-port="1" />
		<edge from-layer="53" from-port="2" to-layer="57" to-port="0" />
		<edge from-layer="54" from-port="0" to-layer="55" to-port="0" />
		<edge from-layer="55" from-port="1" to-layer="56" to-port="0" />
		<edge from-layer="56" from-port="1" to-layer="57" to-port="1" />
		<edge from-layer="57" from-port="2" to-layer="58" to-port="0" />
		<edge from-layer="58" from-port="2" to-layer="60" to-port="0" />
		<edge from-layer="59" from-port="0" to-layer="60" to-port="1" />
		<edge from-layer="60" from-port="2" to-layer="78" to-port="0" />
		<edge from-layer="61" from-port="0" to-layer="62" to-port="0" />
		<edge from-layer="62" from-port="1" to-layer="64" to-port="0" />
		<edge from-layer="62" from-port="1" to-layer="77" to-port="0" />
		<edge from-layer="63" from-port="0" to-layer="69" to-port="1" />
		<edge from-layer="63" from-port="0" to-layer="76" to-port="0" />
		<edge from-layer="64" from-port="1" to-layer="67" to-port="0" />
		<edge from-layer="64" from-port="1" to-layer="75" to-port="0" />
		<edge from-layer="65" from-port="0" to-layer="67" to-port="1" />
		<edge from-layer="66" from-port="0" to-layer="68" to-port="1" />
		<edge from-layer="66" from-port="0" to-layer="67" to-port="2" />
		<edge from-layer="67" from-port="3" to-layer="68" to-port="0" />
		<edge from-layer="68" from-port="2" to-layer="69" to-port="0" />
		<edge from-layer="69" from-port="2" to-layer="76" to-port="1" />
		<edge from-layer="70" from-port="0" to-layer="76" to-port="2" />
		<edge from-layer="71" from-port="0" to-layer="75" to-port="1" />
		<edge from-layer="72" from-port="0" to-layer="75" to-port="2" />
		<edge from-layer="73" from-port="0" to-layer="75" to-port="3" />
		<edge from-layer="74" from-port="0" to-layer="75" to-port="4" />
		<edge from-layer="75" from-port="5" to-layer="76" to-port="3" />
		<edge from-layer="76" from-port="4" to-layer="77" to-port="1" />
		<edge from-layer="77" from-port="2" to-layer="78" to-port="1" />
		<edge from-layer="78" from-port="2" to-layer="83" to-port="0" />
		<edge from-layer="78" from-port="2" to-layer="90" to-port="0" />
		<edge from-layer="79" from-port="0" to-layer="80" to-port="0" />
		<edge from-layer="80" from-port="1" to-layer="82" to-port="0" />
		<edge from-layer="80" from-port="1" to-layer="89" to-port="0" />
		<edge from-layer="81" from-port="0" to-layer="87" to-port="0" />
		<edge from-layer="81" from-port="0" to-layer="88" to-port="0" />
		<edge from-layer="82" from-port="1" to-layer="88" to-port="1" />
		<edge from-layer="83" from-port="1" to-layer="84" to-port="0" />
		<edge from-layer="84" from-port="1" to-layer="86" to-port="0" />
		<edge from-layer="85" from-port="0" to-layer="86" to-port="1" />
		<edge from-layer="86" from-port="2" to-layer="87" to-port="1" />
		<edge from-layer="87" from-port="2" to-layer="88" to-port="2" />
		<edge from-layer="88" from-port="3" to-layer="89" to-port="1" />
		<edge from-layer="89" from-port="2" to-layer="90" to-port="1" />
		<edge from-layer="90" from-port="2" to-layer="92" to-port="0" />
		<edge from-layer="91" from-port="0" to-layer="92" to-port="1" />
		<edge from-layer="92" from-port="2" to-layer="95" to-port="0" />
		<edge from-layer="93" from-port="0" to-layer="94" to-port="0" />
		<edge from-layer="94" from-port="1" to-layer="95" to-port="1" />
		<edge from-layer="95" from-port="2" to-layer="98" to-port="0" />
		<edge from-layer="96" from-port="0" to-layer="97" to-port="0" />
		<edge from-layer="97" from-port="1" to-layer="98" to-port="1" />
		<edge from-layer="98" from-port="2" to-layer="99" to-port="0" />
		<edge from-layer="99" from-port="1" to-layer="102" to-port="0" />
		<edge from-layer="100" from-port="0" to-layer="101" to-port="0" />
		<edge from-layer="101" from-port="1" to-layer="102" to-port="1" />
		<edge from-layer="102" from-port="2" to-layer="105" to-port="0" />
		<edge from-layer="103" from-port="0" to-layer="104" to-port="0" />
		<edge from-layer="104" from-port="1" to-layer="105" to-port="1" />
		<edge from-layer="105" from-port="2" to-layer="106" to-port="1" />
		<edge from-layer="106" from-port="2" to-layer="107" to-port="1" />
		<edge from-layer="107" from-port="2" to-layer="108" to-port="0" />
		<edge from-layer="108" from-port="2" to-layer="113" to-port="0" />
		<edge from-layer="108" from-port="2" to-layer="130" to-port="0" />
		<edge from-layer="109" from-port="0" to-layer="113" to-port="1" />
		<edge from-layer="110" from-port="0" to-layer="113" to-port="2" />
		<edge from-layer="111" from-port="0" to-layer="113" to-port="3" />
		<edge from-layer="112" from-port="0" to-layer="113" to-port="4" />
		<edge from-layer="113" from-port="5" to-layer="118" to-port="0" />
		<edge from-layer="114" from-port="0" to-layer="118" to-port="1" />
		<edge from-layer="115" from-port="0" to-layer="118" to-port="2" />
		<edge from-layer="116" from-port="0" to-layer="118" to-port="3" />
		<edge from-layer="117" from-port="0" to-layer="118" to-port="4" />
		<edge from-layer="118" from-port="5" to-layer="123" to-port="0" />
		<edge from-layer="119" from-port="0" to-layer="123" to-port="1" />
		<edge from-layer="120" from-port="0" to-layer="123" to-port="2" />
		<edge from-layer="121" from-port="0" to-layer="123" to-port="3" />
		<edge from-layer="122" from-port="0" to-layer="123" to-port="4" />
		<edge from-layer="123" from-port="5" to-layer="146" to-port="0" />
		<edge from-layer="123" from-port="5" to-layer="142" to-port="0" />
		<edge from-layer="124" from-port="0" to-layer="125" to-port="0" />
		<edge from-layer="125" from-port="1" to-layer="141" to-port="0" />
		<edge from-layer="126" from-port="0" to-layer="130" to-port="1" />
		<edge from-layer="127" from-port="0" to-layer="130" to-port="2" />
		<edge from-layer="128" from-port="0" to-layer="130" to-port="3" />
		<edge from-layer="129" from-port="0" to-layer="130" to-port="4" />
		<edge from-layer="130" from-port="5" to-layer="135" to-port="0" />
		<edge from-layer="131" from-port="0" to-layer="135" to-port="1" />
		<edge from-layer="132" from-port="0" to-layer="135" to-port="2" />
		<edge from-layer="133" from-port="0" to-layer="135" to-port="3" />
		<edge from-layer="134" from-port="0" to-layer="135" to-port="4" />
		<edge from-layer="135" from-port="5" to-layer="140" to-port="0" />
		<edge from-layer="136" from-port="0" to-layer="140" to-port="1" />
		<edge from-layer="137" from-port="0" to-layer="140" to-port="2" />
		<edge from-layer="138" from-port="0" to-layer="140" to-port="3" />
		<edge from-layer="139" from-port="0" to-layer="140" to-port="4" />
		<edge from-layer="140" from-port="5" to-layer="141" to-port="1" />
		<edge from-layer="140" from-port="5" to-layer="145" to-port="1" />
		<edge from-layer="141" from-port="2" to-layer="142" to-port="1" />
		<edge from-layer="142" from-port="2" to-layer="148" to-port="0" />
		<edge from-layer="143" from-port="0" to-layer="144" to-port="0" />
		<edge from-layer="144" from-port="1" to-layer="145" to-port="0" />
		<edge from-layer="145" from-port="2" to-layer="146" to-port="1" />
		<edge from-layer="146" from-port="2" to-layer="147" to-port="0" />
		<edge from-layer="147" from-port="1" to-layer="148" to-port="1" />
		<edge from-layer="148" from-port="2" to-layer="151" to-port="0" />
		<edge from-layer="149" from-port="0" to-layer="150" to-port="0" />
		<edge from-layer="150" from-port="1" to-layer="151" to-port="1" />
		<edge from-layer="151" from-port="2" to-layer="154" to-port="0" />
		<edge from-layer="152" from-port="0" to-layer="153" to-port="0" />
		<edge from-layer="153" from-port="1" to-layer="154" to-port="1" />
		<edge from-layer="154" from-port="2" to-layer="255" to-port="0" />
		<edge from-layer="154" from-port="2" to-layer="166" to-port="0" />
		<edge from-layer="155" from-port="0" to-layer="156" to-port="0" />
		<edge from-layer="156" from-port="1" to-layer="254" to-port="0" />
		<edge from-layer="157" from-port="0" to-layer="158" to-port="0" />
		<edge from-layer="158" from-port="1" to-layer="159" to-port="0" />
		<edge from-layer="159" from-port="1" to-layer="161" to-port="0" />
		<edge from-layer="160" from-port="0" to-layer="161" to-port="1" />
		<edge from-layer="161" from-port="2" to-layer="164" to-port="0" />
		<edge from-layer="162" from-port="0" to-layer="164" to-port="1" />
		<edge from-layer="163" from-port="0" to-layer="165" to-port="1" />
		<edge from-layer="163" from-port="0" to-layer="164" to-port="2" />
		<edge from-layer="164" from-port="3" to-layer="165" to-port="0" />
		<edge from-layer="165" from-port="2" to-layer="166" to-port="1" />
		<edge from-layer="166" from-port="2" to-layer="170" to-port="0" />
		<edge from-layer="167" from-port="0" to-layer="168" to-port="0" />
		<edge from-layer="168" from-port="1" to-layer="169" to-port="0" />
		<edge from-layer="169" from-port="1" to-layer="170" to-port="1" />
		<edge from-layer="170" from-port="2" to-layer="174" to-port="0" />
		<edge from-layer="171" from-port="0" to-layer="172" to-port="0" />
		<edge from-layer="172" from-port="1" to-layer="173" to-port="0" />
		<edge from-layer="173" from-port="1" to-layer="174" to-port="1" />
		<edge from-layer="174" from-port="2" to-layer="206" to-port="0" />
		<edge from-layer="175" from-port="0" to-layer="179" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="179" to-port="2" />
		<edge from-layer="177" from-port="0" to-layer="179" to-port="3" />
		<edge from-layer="178" from-port="0" to-layer="179" to-port="4" />
		<edge from-layer="179" from-port="5" to-layer="184" to-port="0" />
		<edge from-layer="180" from-port="0" to-layer="184" to-port="1" />
		<edge from-layer="181" from-port="0" to-layer="184" to-port="2" />
		<edge from-layer="182" from-port="0" to-layer="184" to-port="3" />
		<edge from-layer="183" from-port="0" to-layer="184" to-port="4" />
		<edge from-layer="184" from-port="5" to-layer="189" to-port="0" />
		<edge from-layer="185" from-port="0" to-layer="189" to-port="1" />
		<edge from-layer="186" from-port="0" to-layer="189" to-port="2" />
		<edge from-layer="187" from-port="0" to-layer="189" to-port="3" />
		<edge from-layer="188" from-port="0" to-layer="189" to-port="4" />
		<edge from-layer="189" from-port="5" to-layer="205" to-port="0" />
		<edge from-layer="190" from-port="0" to-layer="194" to-port="1" />
		<edge from-layer="191" from-port="0" to-layer="194" to-port="2" />
		<edge from-layer="192" from-port="0" to-layer="194" to-port="3" />
		<edge from-layer="193" from-port="0" to-layer="194" to-port="4" />
		<edge from-layer="194" from-port="5" to-layer="199" to-port="0" />
		<edge from-layer="195" from-port="0" to-layer="199" to-port="1" />
		<edge from-layer="196" from-port="0" to-layer="199" to-port="2" />
		<edge from-layer="197" from-port="0" to-layer="199" to-port="3" />
		<edge from-layer="198" from-port="0" to-layer="199" to-port="4" />
		<edge from-layer="199" from-port="5" to-layer="204" to-port="0" />
		<edge from-layer="200" from-port="0" to-layer="204" to-port="1" />
		<edge from-layer="201" from-port="0" to-layer="204" to-port="2" />
		<edge from-layer="202" from-port="0" to-layer="204" to-port="3" />
		<edge from-layer="203" from-port="0" to-layer="204" to-port="4" />
		<edge from-layer="204" from-port="5" to-layer="205" to-port="1" />
		<edge from-layer="205" from-port="2" to-layer="206" to-port="1" />
		<edge from-layer="205" from-port="2" to-layer="276" to-port="1" />
		<edge from-layer="205" from-port="2" to-layer="346" to-port="1" />
		<edge from-layer="205" from-port="2" to-layer="427" to-port="1" />
		<edge from-layer="206" from-port="2" to-layer="208" to-port="0" />
		<edge from-layer="207" from-port="0" to-layer="208" to-port="1" />
		<edge from-layer="208" from-port="2" to-layer="226" to-port="0" />
		<edge from-layer="209" from-port="0" to-layer="210" to-port="0" />
		<edge from-layer="210" from-port="1" to-layer="212" to-port="0" />
		<edge from-layer="210" from-port="1" to-layer="225" to-port="0" />
		<edge from-layer="211" from-port="0" to-layer="217" to-port="1" />
		<edge from-layer="211" from-port="0" to-layer="224" to-port="0" />
		<edge from-layer="212" from-port="1" to-layer="223" to-port="0" />
		<edge from-layer="212" from-port="1" to-layer="215" to-port="0" />
		<edge from-layer="213" from-port="0" to-layer="215" to-port="1" />
		<edge from-layer="214" from-port="0" to-layer="216" to-port="1" />
		<edge from-layer="214" from-port="0" to-layer="215" to-port="2" />
		<edge from-layer="215" from-port="3" to-layer="216" to-port="0" />
		<edge from-layer="216" from-port="2" to-layer="217" to-port="0" />
		<edge from-layer="217" from-port="2" to-layer="224" to-port="1" />
		<edge from-layer="218" from-port="0" to-layer="224" to-port="2" />
		<edge from-layer="219" from-port="0" to-layer="223" to-port="1" />
		<edge from-layer="220" from-port="0" to-layer="223" to-port="2" />
		<edge from-layer="221" from-port="0" to-layer="223" to-port="3" />
		<edge from-layer="222" from-port="0" to-layer="223" to-port="4" />
		<edge from-layer="223" from-port="5" to-layer="224" to-port="3" />
		<edge from-layer="224" from-port="4" to-layer="225" to-port="1" />
		<edge from-layer="225" from-port="2" to-layer="226" to-port="1" />
		<edge from-layer="226" from-port="2" to-layer="238" to-port="0" />
		<edge from-layer="226" from-port="2" to-layer="231" to-port="0" />
		<edge from-layer="227" from-port="0" to-layer="228" to-port="0" />
		<edge from-layer="228" from-port="1" to-layer="237" to-port="0" />
		<edge from-layer="228" from-port="1" to-layer="230" to-port="0" />
		<edge from-layer="229" from-port="0" to-layer="235" to-port="0" />
		<edge from-layer="229" from-port="0" to-layer="236" to-port="0" />
		<edge from-layer="230" from-port="1" to-layer="236" to-port="1" />
		<edge from-layer="231" from-port="1" to-layer="232" to-port="0" />
		<edge from-layer="232" from-port="1" to-layer="234" to-port="0" />
		<edge from-layer="233" from-port="0" to-layer="234" to-port="1" />
		<edge from-layer="234" from-port="2" to-layer="235" to-port="1" />
		<edge from-layer="235" from-port="2" to-layer="236" to-port="2" />
		<edge from-layer="236" from-port="3" to-layer="237" to-port="1" />
		<edge from-layer="237" from-port="2" to-layer="238" to-port="1" />
		<edge from-layer="238" from-port="2" to-layer="240" to-port="0" />
		<edge from-layer="239" from-port="0" to-layer="240" to-port="1" />
		<edge from-layer="240" from-port="2" to-layer="243" to-port="0" />
		<edge from-layer="241" from-port="0" to-layer="242" to-port="0" />
		<edge from-layer="242" from-port="1" to-layer="243" to-port="1" />
		<edge from-layer="243" from-port="2" to-layer="246" to-port="0" />
		<edge from-layer="244" from-port="0" to-layer="245" to-port="0" />
		<edge from-layer="245" from-port="1" to-layer="246" to-port="1" />
		<edge from-layer="246" from-port="2" to-layer="247" to-port="0" />
		<edge from-layer="247" from-port="1" to-layer="250" to-port="0" />
		<edge from-layer="248" from-port="0" to-layer="249" to-port="0" />
		<edge from-layer="249" from-port="1" to-layer="250" to-port="1" />
		<edge from-layer="250" from-port="2" to-layer="253" to-port="0" />
		<edge from-layer="251" from-port="0" to-layer="252" to-port="0" />
		<edge from-layer="252" from-port="1" to-layer="253" to-port="1" />
		<edge from-layer="253" from-port="2" to-layer="254" to-port="1" />
		<edge from-layer="254" from-port="2" to-layer="255" to-port="1" />
		<edge from-layer="255" from-port="2" to-layer="325" to-port="0" />
		<edge from-layer="255" from-port="2" to-layer="267" to-port="0" />
		<edge from-layer="256" from-port="0" to-layer="257" to-port="0" />
		<edge from-layer="257" from-port="1" to-layer="324" to-port="0" />
		<edge from-layer="258" from-port="0" to-layer="259" to-port="0" />
		<edge from-layer="259" from-port="1" to-layer="260" to-port="0" />
		<edge from-layer="260" from-port="1" to-layer="262" to-port="0" />
		<edge from-layer="261" from-port="0" to-layer="262" to-port="1" />
		<edge from-layer="262" from-port="2" to-layer="265" to-port="0" />
		<edge from-layer="263" from-port="0" to-layer="265" to-port="1" />
		<edge from-layer="264" from-port="0" to-layer="266" to-port="1" />
		<edge from-layer="264" from-port="0" to-layer="265" to-port="2" />
		<edge from-layer="265" from-port="3" to-layer="266" to-port="0" />
		<edge from-layer="266" from-port="2" to-layer="267" to-port="1" />
		<edge from-layer="267" from-port="2" to-layer="271" to-port="0" />
		<edge from-layer="268" from-port="0" to-layer="269" to-port="0" />
		<edge from-layer="269" from-port="1" to-layer="270" to-port="0" />
		<edge from-layer="270" from-port="1" to-layer="271" to-port="1" />
		<edge from-layer="271" from-port="2" to-layer="275" to-port="0" />
		<edge from-layer="272" from-port="0" to-layer="273" to-port="0" />
		<edge from-layer="273" from-port="1" to-layer="274" to-port="0" />
		<edge from-layer="274" from-port="1" to-layer="275" to-port="1" />
		<edge from-layer="275" from-port="2" to-layer="276" to-port="0" />
		<edge from-layer="276" from-port="2" to-layer="278" to-port="0" />
		<edge from-layer="277" from-port="0" to-layer="278" to-port="1" />
		<edge from-layer="278" from-port="2" to-layer="296" to-port="0" />
		<edge from-layer="279" from-port="0" to-layer="280" to-port="0" />
		<edge from-layer="280" from-port="1" to-layer="282" to-port="0" />
		<edge from-layer="280" from-port="1" to-layer="295" to-port="0" />
		<edge from-layer="281" from-port="0" to-layer="287" to-port="1" />
		<edge from-layer="281" from-port="0" to-layer="294" to-port="0" />
		<edge from-layer="282" from-port="1" to-layer="293" to-port="0" />
		<edge from-layer="282" from-port="1" to-layer="285" to-port="0" />
		<edge from-layer="283" from-port="0" to-layer="285" to-port="1" />
		<edge from-layer="284" from-port="0" to-layer="286" to-port="1" />
		<edge from-layer="284" from-port="0" to-layer="285" to-port="2" />
		<edge from-layer="285" from-port="3" to-layer="286" to-port="0" />
		<edge from-layer="286" from-port="2" to-layer="287" to-port="0" />
		<edge from-layer="287" from-port="2" to-layer="294" to-port="1" />
		<edge from-layer="288" from-port="0" to-layer="294" to-port="2" />
		<edge from-layer="289" from-port="0" to-layer="293" to-port="1" />
		<edge from-layer="290" from-port="0" to-layer="293" to-port="2" />
		<edge from-layer="291" from-port="0" to-layer="293" to-port="3" />
		<edge from-layer="292" from-port="0" to-layer="293" to-port="4" />
		<edge from-layer="293" from-port="5" to-layer="294" to-port="3" />
		<edge from-layer="294" from-port="4" to-layer="295" to-port="1" />
		<edge from-layer="295" from-port="2" to-layer="296" to-port="1" />
		<edge from-layer="296" from-port="2" to-layer="308" to-port="0" />
		<edge from-layer="296" from-port="2" to-layer="301" to-port="0" />
		<edge from-layer="297" from-port="0" to-layer="298" to-port="0" />
		<edge from-layer="298" from-port="1" to-layer="300" to-port="0" />
		<edge from-layer="298" from-port="1" to-layer="307" to-port="0" />
		<edge from-layer="299" from-port="0" to-layer="305" to-port="0" />
		<edge from-layer="299" from-port="0" to-layer="306" to-port="0" />
		<edge from-layer="300" from-port="1" to-layer="306" to-port="1" />
		<edge from-layer="301" from-port="1" to-layer="302" to-port="0" />
		<edge from-layer="302" from-port="1" to-layer="304" to-port="0" />
		<edge from-layer="303" from-port="0" to-layer="304" to-port="1" />
		<edge from-layer="304" from-port="2" to-layer="305" to-port="1" />
		<edge from-layer="305" from-port="2" to-layer="306" to-port="2" />
		<edge from-layer="306" from-port="3" to-layer="307" to-port="1" />
		<edge from-layer="307" from-port="2" to-layer="308" to-port="1" />
		<edge from-layer="308" from-port="2" to-layer="310" to-port="0" />
		<edge from-layer="309" from-port="0" to-layer="310" to-port="1" />
		<edge from-layer="310" from-port="2" to-layer="313" to-port="0" />
		<edge from-layer="311" from-port="0" to-layer="312" to-port="0" />
		<edge from-layer="312" from-port="1" to-layer="313" to-port="1" />
		<edge from-layer="313" from-port="2" to-layer="316" to-port="0" />
		<edge from-layer="314" from-port="0" to-layer="315" to-port="0" />
		<edge from-layer="315" from-port="1" to-layer="316" to-port="1" />
		<edge from-layer="316" from-port="2" to-layer="317" to-port="0" />
		<edge from-layer="317" from-port="1" to-layer="320" to-port="0" />
		<edge from-layer="318" from-port="0" to-layer="319" to-port="0" />
		<edge from-layer="319" from-port="1" to-layer="320" to-port="1" />
		<edge from-layer="320" from-port="2" to-layer="323" to-port="0" />
		<edge from-layer="321" from-port="0" to-layer="322" to-port="0" />
		<edge from-layer="322" from-port="1" to-layer="323" to-port="1" />
		<edge from-layer="323" from-port="2" to-layer="324" to-port="1" />
		<edge from-layer="324" from-port="2" to-layer="325" to-port="1" />
		<edge from-layer="325" from-port="2" to-layer="395" to-port="0" />
		<edge from-layer="325" from-port="2" to-layer="337" to-port="0" />
		<edge from-layer="326" from-port="0" to-layer="327" to-port="0" />
		<edge from-layer="327" from-port="1" to-layer="394" to-port="0" />
		<edge from-layer="328" from-port="0" to-layer="329" to-port="0" />
		<edge from-layer="329" from-port="1" to-layer="330" to-port="0" />
		<edge from-layer="330" from-port="1" to-layer="332" to-port="0" />
		<edge from-layer="331" from-port="0" to-layer="332" to-port="1" />
		<edge from-layer="332" from-port="2" to-layer="335" to-port="0" />
		<edge from-layer="333" from-port="0" to-layer="335" to-port="1" />
		<edge from-layer="334" from-port="0" to-layer="336" to-port="1" />
		<edge from-layer="334" from-port="0" to-layer="335" to-port="2" />
		<edge from-layer="335" from-port="3" to-layer="336" to-port="0" />
		<edge from-layer="336" from-port="2" to-layer="337" to-port="1" />
		<edge from-layer="337" from-port="2" to-layer="341" to-port="0" />
		<edge from-layer="338" from-port="0" to-layer="339" to-port="0" />
		<edge from-layer="339" from-port="1" to-layer="340" to-port="0" />
		<edge from-layer="340" from-port="1" to-layer="341" to-port="1" />
		<edge from-layer="341" from-port="2" to-layer="345" to-port="0" />
		<edge from-layer="342" from-port="0" to-layer="343" to-port="0" />
		<edge from-layer="343" from-port="1" to-layer="344" to-port="0" />
		<edge from-layer="344" from-port="1" to-layer="345" to-port="1" />
		<edge from-layer="345" from-port="2" to-layer="346" to-port="0" />
		<edge from-layer="346" from-port="2" to-layer="348" to-port="0" />
		<edge from-layer="347" from-port="0" to-layer="348" to-port="1" />
		<edge from-layer="348" from-port="2" to-layer="366" to-port="0" />
		<edge from-layer="349" from-port="0" to-layer="350" to-port="0" />
		<edge from-layer="350" from-port="1" to-layer="365" to-port="0" />
		<edge from-layer="350" from-port="1" to-layer="352" to-port="0" />
		<edge from-layer="351" from-port="0" to-layer="357" to-port="1" />
		<edge from-layer="351" from-port="0" to-layer="364" to-port="0" />
		<edge from-layer="352" from-port="1" to-layer="363" to-port="0" />
		<edge from-layer="352" from-port="1" to-layer="355" to-port="0" />
		<edge from-layer="353" from-port="0" to-layer="355" to-port="1" />
		<edge from-layer="354" from-port="0" to-layer="356" to-port="1" />
		<edge from-layer="354" from-port="0" to-layer="355" to-port="2" />
		<edge from-layer="355" from-port="3" to-layer="356" to-port="0" />
		<edge from-layer="356" from-port="2" to-layer="357" to-port="0" />
		<edge from-layer="357" from-port="2" to-layer="364" to-port="1" />
		<edge from-layer="358" from-port="0" to-layer="364" to-port="2" />
		<edge from-layer="359" from-port="0" to-layer="363" to-port="1" />
		<edge from-layer="360" from-port="0" to-layer="363" to-port="2" />
		<edge from-layer="361" from-port="0" to-layer="363" to-port="3" />
		<edge from-layer="362" from-port="0" to-layer="363" to-port="4" />
		<edge from-layer="363" from-port="5" to-layer="364" to-port="3" />
		<edge from-layer="364" from-port="4" to-layer="365" to-port="1" />
		<edge from-layer="365" from-port="2" to-layer="366" to-port="1" />
		<edge from-layer="366" from-port="2" to-layer="371" to-port="0" />
		<edge from-layer="366" from-port="2" to-layer="378" to-port="0" />
		<edge from-layer="367" from-port="0" to-layer="368" to-port="0" />
		<edge from-layer="368" from-port="1" to-layer="377" to-port="0" />
		<edge from-layer="368" from-port="1" to-layer="370" to-port="0" />
		<edge from-layer="369" from-port="0" to-layer="376" to-port="0" />
		<edge from-layer="369" from-port="0" to-layer="375" to-port="0" />
		<edge from-layer="370" from-port="1" to-layer="376" to-port="1" />
		<edge from-layer="371" from-port="1" to-layer="372" to-port="0" />
		<edge from-layer="372" from-port="1" to-layer="374" to-port="0" />
		<edge from-layer="373" from-port="0" to-layer="374" to-port="1" />
		<edge from-layer="374" from-port="2" to-layer="375" to-port="1" />
		<edge from-layer="375" from-port="2" to-layer="376" to-port="2" />
		<edge from-layer="376" from-port="3" to-layer="377" to-port="1" />
		<edge from-layer="377" from-port="2" to-layer="378" to-port="1" />
		<edge from-layer="378" from-port="2" to-layer="380" to-port="0" />
		<edge from-layer="379" from-port="0" to-layer="380" to-port="1" />
		<edge from-layer="380" from-port="2" to-layer="383" to-port="0" />
		<edge from-layer="381" from-port="0" to-layer="382" to-port="0" />
		<edge from-layer="382" from-port="1" to-layer="383" to-port="1" />
		<edge from-layer="383" from-port="2" to-layer="386" to-port="0" />
		<edge from-layer="384" from-port="0" to-layer="385" to-port="0" />
		<edge from-layer="385" from-port="1" to-layer="386" to-port="1" />
		<edge from-layer="386" from-port="2" to-layer="387" to-port="0" />
		<edge from-layer="387" from-port="1" to-layer="390" to-port="0" />
		<edge from-layer="388" from-port="0" to-layer="389" to-port="0" />
		<edge from-layer="389" from-port="1" to-layer="390" to-port="1" />
		<edge from-layer="390" from-port="2" to-layer="393" to-port="0" />
		<edge from-layer="391" from-port="0" to-layer="392" to-port="0" />
		<edge from-layer="392" from-port="1" to-layer="393" to-port="1" />
		<edge from-layer="393" from-port="2" to-layer="394" to-port="1" />
		<edge from-layer="394" from-port="2" to-layer="395" to-port="1" />
		<edge from-layer="395" from-port="2" to-layer="405" to-port="0" />
		<edge from-layer="396" from-port="0" to-layer="397" to-port="0" />
		<edge from-layer="397" from-port="1" to-layer="398" to-port="0" />
		<edge from-layer="398" from-port="1" to-layer="400" to-port="0" />
		<edge from-layer="399" from-port="0" to-layer="400" to-port="1" />
		<edge from-layer="400" from-port="2" to-layer="403" to-port="0" />
		<edge from-layer="401" from-port="0" to-layer="403" to-port="1" />
		<edge from-layer="402" from-port="0" to-layer="403" to-port="2" />
		<edge from-layer="402" from-port="0" to-layer="404" to-port="1" />
		<edge from-layer="403" from-port="3" to-layer="404" to-port="0" />
		<edge from-layer="404" from-port="2" to-layer="405" to-port="1" />
		<edge from-layer="405" from-port="2" to-layer="409" to-port="0" />
		<edge from-layer="406" from-port="0" to-layer="407" to-port="0" />
		<edge from-layer="407" from-port="1" to-layer="408" to-port="0" />
		<edge from-layer="408" from-port="1" to-layer="409" to-port="1" />
		<edge from-layer="409" from-port="2" to-layer="413" to-port="0" />
		<edge from-layer="410" from-port="0" to-layer="411" to-port="0" />
		<edge from-layer="411" from-port="1" to-layer="412" to-port="0" />
		<edge from-layer="412" from-port="1" to-layer="413" to-port="1" />
		<edge from-layer="413" from-port="2" to-layer="422" to-port="0" />
		<edge from-layer="413" from-port="2" to-layer="416" to-port="0" />
		<edge from-layer="414" from-port="0" to-layer="415" to-port="0" />
		<edge from-layer="415" from-port="1" to-layer="416" to-port="1" />
		<edge from-layer="416" from-port="2" to-layer="419" to-port="0" />
		<edge from-layer="417" from-port="0" to-layer="418" to-port="0" />
		<edge from-layer="418" from-port="1" to-layer="419" to-port="1" />
		<edge from-layer="419" from-port="2" to-layer="428" to-port="0" />
		<edge from-layer="420" from-port="0" to-layer="421" to-port="0" />
		<edge from-layer="421" from-port="1" to-layer="422" to-port="1" />
		<edge from-layer="422" from-port="2" to-layer="425" to-port="0" />
		<edge from-layer="423" from-port="0" to-layer="424" to-port="0" />
		<edge from-layer="424" from-port="1" to-layer="425" to-port="1" />
		<edge from-layer="425" from-port="2" to-layer="426" to-port="0" />
		<edge from-layer="426" from-port="1" to-layer="427" to-port="0" />
		<edge from-layer="427" from-port="2" to-layer="428" to-port="1" />
		<edge from-layer="428" from-port="2" to-layer="430" to-port="0" />
		<edge from-layer="429" from-port="0" to-layer="430" to-port="1" />
		<edge from-layer="430" from-port="2" to-layer="431" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
	</rt_info>
</net>
